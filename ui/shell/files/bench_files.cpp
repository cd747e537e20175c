#include "ui/shell/files/bench_files.h"

#include <QDir>

#include "ui/kit/files.h"
#include "ui/kit/page/page_files.h"
#include "ui/kit/widgets/dialogs.h"
#include "ui/shell/export/file_names.h"
#include "ui/shell/files/file_kinds.h"
#include "ui/shell/files/saving.h"
#include "ui/shell/lecture/lecture_file.h"

namespace triptych::ui {
namespace {

bool savesAsLecture(const Page& page, const QString& path) {
  return page.files == nullptr || isLectureName(path);
}

}  // namespace

bool BenchFiles::save(const Page& page, bool underNewName) {
  const FileStamp known = bench_.sourceOf(page).file;
  const QString own = bench_.pathOf(page);
  const auto ask = [&] { return askForName(page, false); };
  const QString path =
      confirmedPath(window_, underNewName || own.isEmpty() ? ask() : own, known, ask);
  return saveTo(page, path);
}

void BenchFiles::saveCopyOfScene() {
  PageSession& session = workspace_.current();
  const QString path = askForName(session.page(), false);
  if (path.isEmpty()) return;
  reportingErrors(&window_, tr("The copy was not saved."),
                  [&] { write(sceneOf(session), path, std::nullopt); });
}

bool BenchFiles::put(const Page& page, const QString& label, const Json& state) {
  if (!mayReplace(page, state)) return false;
  workspace_.putOnBench(page, label, state);
  return true;
}

bool BenchFiles::mayReplace(const Page& page, const Json& state) {
  workspace_.settle();
  HandMade lost = without(bench_.workInNoFile(page), handMadeIn(page, state));
  // A saved lecture is a file too.
  const Document& document = workspace_.document();
  if (!lost.empty() && !document.isModified() && document.file().isIntact()) {
    for (const auto& scene : document.lecture().scenes)
      if (scene->page->exhibit() == page.exhibit())
        lost = without(lost, handMadeIn(*scene->page, scene->state.json()));
  }
  if (lost.empty()) return true;

  const auto choice = askToChoose(&window_, tr("Unsaved work"),
                                  tr("This would replace %1, under Exhibits. You made it by hand, "
                                     "and it is not saved in any file.")
                                      .arg(describeWorkOn(page)),
                                  {tr("Save the old one first"), tr("Discard the old one")});
  if (choice != 0) return choice.has_value();
  const bool usualFormatWillDo =
      page.files == nullptr || without(lost, handMadeInFile(page, bench_.stateOf(page))).empty();
  return usualFormatWillDo ? save(page, false) : saveTo(page, askForName(page, true));
}

QString BenchFiles::askForName(const Page& page, bool isWhole) const {
  if (isWhole || !page.files)
    return askWhereToSave(&window_, tr("Save this page"), safeFileName(page.title),
                          {lectureFilter()});
  const bool hasName = !bench_.pathOf(page).isEmpty() && !workspace_.showsScene();
  return askWhereToSave(&window_, tr("Save the %1").arg(page.files->noun),
                        hasName ? bench_.pathOf(page) : page.files->noun,
                        {page.files->savedFilter, lectureFilter()});
}

bool BenchFiles::saveTo(const Page& page, const QString& path) {
  if (path.isEmpty()) return false;
  return reportingErrors(&window_, tr("The page was not saved. It is still here."), [&] {
    const bool isOnShow = !workspace_.showsScene() && &workspace_.current().page() == &page;
    const Scene scene = isOnShow
                            ? sceneOf(workspace_.current())
                            : Scene{&page, bench_.stateOf(page), bench_.viewOf(page), page.title};
    // In a file that has changed, the item at that place may be another.
    const Source& source = bench_.sourceOf(page);
    const bool isSameFile = source.file.names(path) && source.file.isIntact();
    const SavedFile saved = write(scene, path, isSameFile ? source.place : std::nullopt);
    bench_.setSource(page, FileStamp::of(path, saved.bytes), saved.place,
                     savesAsLecture(page, path));
  });
}

SavedFile BenchFiles::write(const Scene& scene, const QString& path,
                            std::optional<int> place) const {
  const Page& page = *scene.page;
  SavedFile saved;
  if (savesAsLecture(page, path)) {
    saved.bytes = lectureText({.title = {}, .scenes = {std::make_shared<Scene>(scene)}});
  } else {
    saved = page.files->write(scene.state.json(), bytesIfAny(path), place);
    const Page* reader = pageThatReads(path, saved.bytes, workspace_.catalogue());
    if (!reader || reader->files->part != page.files->part)
      throw InputError("a file with that name would not open as a " +
                       page.files->noun.toStdString() + "; give it another ending");
  }
  writeDocument(path, saved.bytes);
  noteRecentFile(QFileInfo(path).absoluteFilePath());
  workspace_.current().notify(
      (tr("Saved to %1.").arg(QDir::toNativeSeparators(path)) + ' ' + saved.notice).trimmed());
  return saved;
}

}  // namespace triptych::ui
