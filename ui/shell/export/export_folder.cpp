#include "ui/shell/export/export_folder.h"

#include <QDir>
#include <QSet>

#include <filesystem>

#include "core/common/text.h"
#include "ui/kit/files.h"

namespace triptych::ui {

void refuseLeftovers(const QString& folder, const QRegularExpression& exported,
                     const QStringList& planned,
                     const std::function<bool(const QString& name)>& harmless) {
  if (folder.isEmpty()) return;  // QDir would take that for the current folder.
  const QSet<QString> overwritten(planned.begin(), planned.end());
  QStringList left = QDir(folder).entryList(QDir::Files, QDir::Name).filter(exported);
  left.removeIf([&](const QString& name) {
    return overwritten.contains(name) || (harmless && harmless(name));
  });
  if (left.isEmpty()) return;
  const std::string others =
      left.size() == 1 ? "" : " and " + withCommas(left.size() - 1) + " more";
  throw InputError(describeFile(folder) + " holds " + inQuotes(left.front().toStdString()) +
                   others +
                   " from an earlier export, which would be left among the new files; move them "
                   "away, or choose another folder");
}

ExportFolder::ExportFolder(QString path)
    : path_(std::move(path)), isNew_(!QFileInfo::exists(path_)) {
  makeFolder(path_);
  if (!waiting_.emplace(QDir(path_).filePath(".unfinished-XXXXXX")).isValid())
    throw InputError("cannot write in " + describeFile(path_) + ": " +
                     waiting_->errorString().toStdString());
}

ExportFolder::~ExportFolder() {
  waiting_.reset();
  // That removes only an empty folder.
  if (isNew_) QDir().rmdir(path_);
}

void ExportFolder::add(const QString& name, const QByteArray& bytes) {
  if (const QFileInfo there(QDir(path_), name); there.exists() && !there.isFile())
    throw InputError("cannot write " + describeFile(there.filePath()) +
                     ": it is not a regular file");
  writeFile(waiting_->filePath(name), bytes);
  names_ << name;
}

QStringList ExportFolder::finish() {
  QStringList paths;
  for (const QString& name : names_) {
    paths << QDir(path_).filePath(name);
    std::error_code error;
    std::filesystem::rename(QFileInfo(waiting_->filePath(name)).filesystemFilePath(),
                            QFileInfo(paths.back()).filesystemFilePath(), error);
    if (error)
      throw InputError("cannot write " + describeFile(paths.back()) + ": " + error.message());
  }
  return paths;
}

}  // namespace triptych::ui
