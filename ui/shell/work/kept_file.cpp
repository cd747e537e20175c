#include "ui/shell/work/kept_file.h"

#include <nlohmann/json.hpp>

#include <QLocale>
#include <QUuid>

#include "ui/kit/files.h"

namespace triptych::ui {
namespace {

// Null if a living window has it.
std::unique_ptr<QLockFile> tryToLock(const QString& path) {
  auto lock = std::make_unique<QLockFile>(path + ".lock");
  lock->setStaleLockTime(0);  // Stale only when its process is gone, however old it is.
  return lock->tryLock() ? std::move(lock) : nullptr;
}

}  // namespace

Json FreeFile::read() const {
  // A lecture may be as deep as any file, and lies a few levels down in this one.
  constexpr int kDeepest = 400;
  return parseJson(readBytes(path, std::numeric_limits<qint64>::max()).toStdString(), kDeepest);
}

QString FreeFile::describeTime() const {
  return QLocale(QLocale::English).toString(written, "d MMMM yyyy, hh:mm");
}

KeptFile::KeptFile(const QString& folder, std::function<Writer()> snapshot)
    : folder_(folder), snapshot_(std::move(snapshot)) {
  timer_.setInterval(250);
  connect(&timer_, &QTimer::timeout, this, &KeptFile::onTimer);
  startAnother();
}

std::vector<FreeFile> KeptFile::freeFiles() const {
  std::vector<FreeFile> found;
  for (const QFileInfo& file :
       QDir(folder_.path()).entryInfoList({"*.json"}, QDir::Files, QDir::Time))
    if (auto lock = file.filePath() == path_ ? nullptr : tryToLock(file.filePath()))
      found.push_back({file.filePath(), file.lastModified(), std::move(lock)});
  return found;
}

void KeptFile::adopt(FreeFile file) {
  finishWriting();
  path_ = file.path;
  lock_ = std::move(file.lock);
}

void KeptFile::startAnother() {
  adopt({folder_.filePath(QUuid::createUuid().toString(QUuid::Id128) + ".json"), {}, nullptr});
}

void KeptFile::noteChange() {
  isOutOfDate_ = true;
  // Never restarted, or steady typing would put it off for ever.
  if (!timer_.isActive()) timer_.start();
}

std::optional<QString> KeptFile::flush() {
  startWriting(snapshot_());
  finishWriting();
  return failure_;
}

void KeptFile::remove() {
  startWriting(nullptr);
  finishWriting();
}

void KeptFile::onTimer() {
  if (writing_.valid() && writing_.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
    return;
  finishWriting();
  isOutOfDate_ ? startWriting(snapshot_()) : timer_.stop();
}

void KeptFile::startWriting(Writer writer) {
  finishWriting();
  isOutOfDate_ = false;
  if (writer && !lock_ && folder_.mkpath(".")) {
    // It holds private notes.
    QFile::setPermissions(folder_.path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    lock_ = tryToLock(path_);
  }
  writing_ = std::async(std::launch::async, [path = path_, writer = std::move(writer)] {
    if (writer) {
      writeFile(path, writer());
    } else {
      QFile::remove(path);
    }
  });
}

void KeptFile::finishWriting() {
  if (!writing_.valid()) return;
  try {
    writing_.get();
    failure_.reset();
  } catch (const std::exception& error) {
    if (!std::exchange(failure_, QString::fromUtf8(error.what()))) emit failed(*failure_);
  }
}

}  // namespace triptych::ui
