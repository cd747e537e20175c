#include "ui/shell/lecture/file_actions.h"

#include <QFileInfo>
#include <QLocale>
#include <QSettings>

#include <functional>

#include "ui/kit/dialogs.h"
#include "ui/kit/files.h"
#include "ui/shell/export/file_names.h"
#include "ui/shell/lecture/file_kinds.h"
#include "ui/shell/lecture/lecture_file.h"

namespace triptych::ui {
namespace {

QString lectureFilter() {
  return FileActions::tr("Lecture (*.triptych)");
}

}  // namespace

FileActions::FileActions(Director& director, QWidget& window)
    : director_(director), document_(director.document()), window_(window) {}

void FileActions::startNew() {
  if (mayLeaveLecture()) document_.replace({}, {});
}

void FileActions::askAndOpen(const Page* page) {
  QStringList filters{lectureFilter()};
  for (const Page* other : allPages(director_.workspace().catalogue()))
    if (other->files) filters.insert(other == page ? 0 : filters.size(), other->files->filter);
  const QString path = askWhatToOpen(&window_, tr("Open"), filters);
  if (!path.isEmpty()) open(path);
}

void FileActions::openText(const QString& text) {
  // The mark says that it is UTF-8 now, whatever encoding the text itself names.
  const QByteArray bytes = "\xEF\xBB\xBF" + text.toUtf8();
  reportingErrors(&window_, tr("The text was not opened."), [&] {
    if (text.trimmed().isEmpty()) throw InputError("there is no text");
    giveToPage(*pageThatReads({}, bytes, director_.workspace().catalogue()), bytes);
  });
}

void FileActions::giveToPage(const Page& page, const QByteArray& bytes) {
  Workspace& workspace = director_.workspace();
  Json state = workspace.stateOf(page);
  const auto opened = page.files->read(bytes, state, &window_);
  if (!opened) return;
  state.update(opened->state);
  onDisk_.insert(page.files->write(state));
  // Pages that share what was read stay on show.
  const Page& shown = workspace.current().page();
  Json theirs = workspace.stateOf(shown);
  theirs.update(opened->state);
  if (&shown != &page && shown.exhibit() == page.exhibit() &&
      theirs.size() == shown.initialState.size()) {
    workspace.edit(shown, tr("Open"), theirs);
  } else {
    workspace.edit(page, tr("Open"), state);
    workspace.current().playback().jumpTo(opened->step);
  }
  if (!opened->notice.isEmpty()) workspace.current().notify(opened->notice);
}

void FileActions::open(const QString& path) {
  const Catalogue& catalogue = director_.workspace().catalogue();
  reportingErrors(&window_, tr("The file was not opened."), [&] {
    auto lecture = readAnyFile(path, catalogue, std::bind_front(&FileActions::giveToPage, this));
    if (!lecture) return;
    if (document_.isModified()) {
      if (!mayLeaveLecture()) return;
      lecture = loadLecture(path, catalogue);  // The user may just have saved over it.
    }
    document_.replace(std::move(*lecture),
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

bool FileActions::savePage(const Page& page) {
  const PageFiles& files = *page.files;
  const QString path =
      askWhereToSave(&window_, tr("Save the %1").arg(files.noun), files.noun, {files.savedFilter});
  return !path.isEmpty() &&
         reportingErrors(&window_, tr("The %1 was not saved.").arg(files.noun), [&] {
           const QByteArray bytes = files.write(director_.workspace().stateOf(page));
           writeFile(path, bytes);
           onDisk_.insert(bytes);
           director_.workspace().current().notify(tr("Saved to %1").arg(path));
         });
}

void FileActions::saveWhatIsOpen() {
  const Page& page = director_.workspace().current().page();
  const bool hasLecture = document_.scene() != nullptr || document_.isModified();
  page.files && !hasLecture ? savePage(page) : save();
}

bool FileActions::mayLeavePages() {
  return std::ranges::all_of(allPages(director_.workspace().catalogue()), [this](const Page* page) {
    if (!page->files || isKept(*page)) return true;
    const auto choice =
        askToChoose(&window_, tr("Unsaved changes"),
                    tr("The %1 has changes that are not saved.").arg(page->files->noun),
                    {tr("Save"), tr("Discard the changes")});
    return choice && (choice == 1 || savePage(*page));
  });
}

bool FileActions::isKept(const Page& page) const {
  const Json state = director_.workspace().stateOf(page);
  if (!page.files->holdsWork(state)) return true;
  const QByteArray bytes = page.files->write(state);
  const auto isIn = [&](const Json& other) {
    // Pages of one exhibit share parts, so another page's scene may hold this one's.
    Json merged = page.initialState;
    merged.update(other);
    return page.files->write(merged) == bytes;
  };

  return onDisk_.contains(bytes) || isIn(page.initialState) ||
         std::ranges::any_of(document_.lecture().scenes, [&](const auto& scene) {
           return scene->page->exhibit() == page.exhibit() && isIn(scene->state);
         });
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
