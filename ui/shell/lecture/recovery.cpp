#include "ui/shell/lecture/recovery.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

#include "ui/kit/files.h"
#include "ui/shell/lecture/lecture_file.h"

namespace triptych::ui {
namespace {

QDir recoveryFolder() {
  return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery"};
}

// Null if a living window has it.
std::unique_ptr<QLockFile> tryToLock(const QString& path) {
  auto lock = std::make_unique<QLockFile>(path + ".lock");
  lock->setStaleLockTime(0);  // Stale only when its process is gone, however old it is.
  return lock->tryLock() ? std::move(lock) : nullptr;
}

}  // namespace

QString Recovery::Orphan::describe() const {
  try {
    const Json json = parseJson(readText(path));
    const Field root(json);
    if (!root["modified"].flag())
      return tr(
          "No lecture had unsaved changes, but the pages and your place can be brought back.");
    return tr("“%1” had changes that were not saved.")
        .arg(QString::fromStdString(root["name"].text()).left(200));
  } catch (const InputError& error) {
    return QString::fromUtf8(error.what());
  }
}

void Recovery::Orphan::discard() const {
  QFile::remove(path);
}

Recovery::Recovery(Director& director)
    : director_(director),
      path_(recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".json")) {
  timer_.setSingleShot(true);
  timer_.setInterval(1000);
  connect(&timer_, &QTimer::timeout, this, &Recovery::write);

  // Never restarted, or steady typing would put it off for ever.
  const auto schedule = [this] {
    if (!timer_.isActive()) timer_.start();
  };
  connect(&director.document(), &Document::changed, this, schedule);
  connect(&director.workspace(), &Workspace::stateChanged, this, schedule);
}

std::vector<Recovery::Orphan> Recovery::orphans() {
  std::vector<Orphan> found;
  for (const QFileInfo& file : recoveryFolder().entryInfoList({"*.json"}, QDir::Files, QDir::Time))
    if (auto lock = tryToLock(file.filePath()))
      found.push_back({file.filePath(), file.lastModified(), std::move(lock)});
  return found;
}

void Recovery::recover(const Orphan& orphan) {
  Workspace& workspace = director_.workspace();
  parseFile(orphan.path, [&](const std::string& text) {
    const Json json = parseJson(text);
    const Field root(json);
    const Lecture lecture = readLecture(root["lecture"], workspace.catalogue());
    const Lecture pages = readLecture(root["pages"], workspace.catalogue());
    const int index = root["scene"].integer(0, std::max(0, lecture.size() - 1));
    const QString path = QString::fromStdString(root["path"].text());
    const bool modified = root["modified"].flag();

    for (const auto& scene : pages.scenes)
      workspace.load(*scene->page, {}, scene->state, scene->view);
    director_.document().replace(lecture, path, !modified);
    director_.document().setIndex(index);
  });
  write();
  if (!failing_) orphan.discard();
}

void Recovery::discard() {
  timer_.stop();
  written_ = {};
  QFile::remove(path_);
}

Json Recovery::snapshot() const {
  // The edited pages are kept as a second lecture, which ends with the page on show.
  const Workspace& workspace = director_.workspace();
  Lecture pages;
  for (const Page* page : allPages(workspace.catalogue())) {
    if (Json state = workspace.stateOf(*page); state != page->initialState)
      pages.scenes.push_back(
          std::make_shared<Scene>(Scene{page, std::move(state), page->initialView}));
  }
  pages.scenes.push_back(std::make_shared<Scene>(director_.liveScene()));

  const Document& document = director_.document();
  return {{"lecture", toJson(document.lecture())},
          {"path", document.path().toStdString()},
          {"name", document.name().toStdString()},
          {"modified", document.isModified()},
          {"scene", document.index()},
          {"pages", toJson(pages)}};
}

void Recovery::write() {
  Json now = snapshot();
  if (now == written_) return;
  try {
    if (!lock_ && recoveryFolder().mkpath(".")) lock_ = tryToLock(path_);
    writeFile(path_, formatJson(now));
    written_ = std::move(now);
    failing_ = false;
  } catch (const InputError& error) {
    if (!std::exchange(failing_, true))
      emit failed(tr("Your work could not be recovered after a crash: %1")
                      .arg(QString::fromUtf8(error.what())));
  }
}

}  // namespace triptych::ui
