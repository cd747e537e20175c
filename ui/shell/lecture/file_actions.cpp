#include "ui/shell/lecture/file_actions.h"

#include <QFileInfo>
#include <QLocale>
#include <QSettings>

#include <variant>

#include "ui/kit/dialogs.h"
#include "ui/kit/files.h"
#include "ui/shell/export/file_names.h"
#include "ui/shell/lecture/lecture_file.h"

namespace triptych::ui {
namespace {

QString lectureFilter() {
  return FileActions::tr("Lecture (*.triptych)");
}

// A file that is not a lecture belongs to a page, and becomes a state of that page.
std::variant<Lecture, Scene> readAnyFile(const QString& path, const Catalogue& catalogue) {
  return parseFile(path, [&](const std::string& text) -> std::variant<Lecture, Scene> {
    const auto first = text.find_first_not_of(" \t\r\n");
    const bool isLecture = path.endsWith(".triptych", Qt::CaseInsensitive) ||
                           (first != std::string::npos && text[first] == '{');
    for (const Page* page : allPages(catalogue))
      if (!isLecture && page->stateFromFile)
        return Scene{page, page->stateFromFile(text), page->initialView};
    const Json json = parseJson(text);
    return readLecture(Field(json), catalogue);
  });
}

}  // namespace

void checkOpens(const QString& path, const Catalogue& catalogue) {
  readAnyFile(path, catalogue);
}

FileActions::FileActions(Director& director, QWidget& window)
    : director_(director), document_(director.document()), window_(window) {}

void FileActions::startNew() {
  if (mayLeaveLecture()) document_.replace({}, {});
}

void FileActions::askAndOpen() {
  const QString path = askWhatToOpen(&window_, tr("Open"), {lectureFilter()});
  if (!path.isEmpty()) open(path);
}

void FileActions::open(const QString& path) {
  Workspace& workspace = director_.workspace();
  reportingErrors(&window_, tr("The file was not opened."), [&] {
    auto content = readAnyFile(path, workspace.catalogue());
    if (const auto* scene = std::get_if<Scene>(&content)) {
      Json state = workspace.stateOf(*scene->page);
      state.update(scene->state);
      workspace.edit(*scene->page, tr("Open a file"), state);
      return;
    }
    if (document_.isModified()) {
      if (!mayLeaveLecture()) return;
      content = loadLecture(path, workspace.catalogue());  // The user may just have saved over it.
    }
    document_.replace(std::get<Lecture>(std::move(content)),
                      isBuiltIn(path) ? QString() : QFileInfo(path).absoluteFilePath());
    if (!isBuiltIn(path)) remember(document_.path());
    director_.showScene(0);
  });
}

bool FileActions::save() {
  const QFileInfo file(document_.path());
  if (document_.path().isEmpty()) return saveAs();
  if (!file.exists() || file.lastModified() <= fileTime_) return saveTo(document_.path());

  const auto choice =
      askToChoose(&window_, tr("Save"),
                  tr("%1 has been changed by another window or program.").arg(file.fileName()),
                  {tr("Save under another name…"), tr("Overwrite it")});
  return choice && (choice == 0 ? saveAs() : saveTo(document_.path()));
}

bool FileActions::saveAs() {
  const QString suggestion =
      document_.path().isEmpty() ? safeFileName(document_.name()) + ".triptych" : document_.path();
  const QString path =
      askWhereToSave(&window_, tr("Save the lecture"), suggestion, {lectureFilter()});
  return !path.isEmpty() && saveTo(path);
}

bool FileActions::mayLeaveLecture() {
  if (!document_.isModified()) return true;
  const auto choice =
      askToChoose(&window_, tr("Unsaved changes"),
                  tr("“%1” has changes that are not saved.").arg(document_.name().left(200)),
                  {tr("Save"), tr("Discard the changes")});
  return choice && (choice == 1 || save());
}

bool FileActions::offerRecovery(Recovery& recovery) {
  for (const Recovery::Orphan& orphan : Recovery::orphans()) {
    const auto choice = askToChoose(
        &window_, tr("Recover your work"),
        tr("Triptych did not close properly on %1.\n\n%2")
            .arg(QLocale().toString(orphan.written, "d MMMM yyyy, hh:mm"), orphan.describe()),
        {tr("Recover it"), tr("Discard it")}, tr("Ask next time"));
    if (choice == 1) orphan.discard();
    if (choice == 0 && reportingErrors(&window_, tr("The work was not recovered."),
                                       [&] { recovery.recover(orphan); })) {
      fileTime_ = orphan.written;
      return true;
    }
  }
  return false;
}

QStringList FileActions::recentFiles() {
  return QSettings().value("recent").toStringList();
}

bool FileActions::saveTo(const QString& path) {
  return reportingErrors(&window_, tr("The lecture was not saved. It is still open here."), [&] {
    saveLecture(document_.lecture(), path);
    document_.markSaved(path);
    remember(path);
  });
}

void FileActions::remember(const QString& path) {
  fileTime_ = QFileInfo(path).lastModified();
  QStringList recent = recentFiles();
  recent.removeAll(path);
  recent.prepend(path);
  QSettings().setValue("recent", recent.mid(0, 8));
}

}  // namespace triptych::ui
