#include "ui/kit/files.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QSaveFile>
#include <QTextStream>

#include <filesystem>

namespace triptych::ui {
namespace {

[[noreturn]] void fail(const char* verb, const QString& path, const QString& cause) {
  const std::string reason = QFileInfo(path).isDir() ? "it is a folder" : cause.toStdString();
  throw InputError(std::string("cannot ") + verb + ' ' + describeFile(path) + ": " + reason);
}

}  // namespace

std::string describeFile(const QString& path) {
  return path == "-" ? "standard input" : QDir::toNativeSeparators(path).toStdString();
}

std::string decodeText(const QByteArray& bytes) {
  return QTextStream(bytes).readAll().toStdString();
}

QByteArray readBytes(const QString& path) {
  if (path.isEmpty()) throw InputError("the file's name is empty");
  QFile file(path);
  if (!(path == "-" ? file.open(stdin, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly)))
    fail("read", path, file.errorString());
  // A pipe has no size, so the limit is checked while reading as well.
  QByteArray bytes;
  while (std::max<qint64>(file.size(), bytes.size()) <= kLargestFile) {
    const QByteArray part = file.read(1 << 20);
    if (file.error() != QFile::NoError) fail("read", path, file.errorString());
    if (part.isEmpty()) return bytes;
    bytes += part;
  }
  fail("read", path, "it is larger than the limit of 64 MiB");
}

void makeFolder(const QString& path) {
  if (path.isEmpty()) throw InputError("the folder's name is empty");
  std::error_code error;
  std::filesystem::create_directories(QFileInfo(path).filesystemFilePath(), error);
  if (error)
    throw InputError("cannot make the folder " + describeFile(path) + ": " + error.message());
}

void writeFile(const QString& path, const QByteArray& bytes) {
  QSaveFile file(path);
  // Flushed first, so that a full disk shows before the old file is replaced.
  if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush() ||
      !file.commit())
    fail("write", path, file.errorString());
}

}  // namespace triptych::ui
