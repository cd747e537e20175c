#include "ui/shell/lecture/lecture.h"

#include <nlohmann/json.hpp>

#include "ui/kit/text/markdown.h"

namespace triptych::ui {
namespace {

SharedJson withoutMember(const SharedJson& object, const char* key) {
  Json rest = object.json();
  rest.erase(key);
  return rest;
}

}  // namespace

void Scene::setState(const SharedJson& changed) {
  state = changed;
  unread = withoutMember(unread, "state");
}

void Scene::setView(const View& changed) {
  view = changed;
  unread = withoutMember(unread, "view");
}

Scene sceneOf(const PageSession& session) {
  return {&session.page(), session.frozenState(), session.view(), session.page().title};
}

QString Scene::plainTitle() const {
  return plainTextOf(parseMarkdownLine(title.left(1000)));
}

Scene textScene(Arrangement arrangement) {
  return {.page = &textPage(), .state = {}, .view = {}, .arrangement = arrangement};
}

Images Scene::imagesInUse() const {
  Images used = images;
  used.removeIf(
      [this](Images::iterator image) { return !mentionsImage(text + '\n' + reveal, image.key()); });
  return used;
}

bool Lecture::hasOnlyNotes() const {
  return std::ranges::all_of(
             scenes,
             [](const auto& scene) { return scene->text.isEmpty() && scene->reveal.isEmpty(); }) &&
         std::ranges::any_of(scenes, [](const auto& scene) {
           return !scene->notes.isEmpty() || !scene->answer.isEmpty();
         });
}

}  // namespace triptych::ui
