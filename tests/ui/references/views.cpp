#include "tests/ui/references/views.h"

#include "app/catalogue/catalogue.h"
#include "ui/shell/export/file_names.h"
#include "ui/shell/lecture/lecture_file.h"

namespace triptych::test {
namespace {

using namespace ui;

bool choosesAPane(const KnownOption& option) {
  const std::string_view key = option.key();
  return key == "pane" || key == "panes" || key == "layout";
}

Scene named(Scene scene, const std::string& detail) {
  scene.title = safeFileName(QString::fromStdString(scene.page->id() + ' ' + detail));
  return scene;
}

}  // namespace

std::vector<Scene> referenceViews() {
  std::vector<Scene> views;
  for (const Page* page : allPages(catalogue())) {
    const Scene opening{page, page->initialState(), page->initialView};
    views.push_back(named(opening, ""));
    for (const KnownOption& option : page->vocabulary.options) {
      // The first name is the one that the page opens with.
      for (std::size_t k = 1; choosesAPane(option) && k < option.names().size(); ++k) {
        Scene pane = named(opening, std::string(option.names()[k]));
        pane.view.options[option.key()] = option.names()[k];
        views.push_back(std::move(pane));
      }
    }
  }
  const Lecture more =
      loadLecture(TRIPTYCH_SOURCE "/tests/data/more-views.triptych", catalogue()).lecture;
  for (const auto& scene : more.scenes) views.push_back(named(*scene, scene->title.toStdString()));
  return views;
}

std::set<std::string> referencePageIds() {
  std::set<std::string> ids;
  for (const Scene& scene : referenceViews()) ids.insert(scene.page->id());
  return ids;
}

}  // namespace triptych::test
