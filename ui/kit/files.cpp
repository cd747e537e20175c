#include "ui/kit/files.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QSaveFile>
#include <QStringDecoder>

#include <filesystem>

#include "core/common/formats.h"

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

bool isBinary(const QByteArray& bytes) {
  // A PDF can be all text. Other signatures have a zero; so does UTF-16, which begins with a mark.
  return bytes.startsWith("%PDF-") ||
         (bytes.left(16).contains('\0') && !QStringConverter::encodingForData(bytes));
}

std::string decodeText(const QByteArray& bytes) {
  if (isBinary(bytes)) refuseUnknownFormat();
  QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
                         QStringConverter::Flag::Stateless);
  const QString text = decoder(bytes);
  if (decoder.hasError())
    throw InputError(std::string("it is not ") + decoder.name() + " text; save it as UTF-8");
  return text.toStdString();
}

QByteArray readBytes(const QString& path, qint64 limit) {
  if (path.isEmpty()) throw InputError("the file's name is empty");
  QFile file(path);
  // By its number, since on Windows Qt takes the end of the stream `stdin` for an error.
  constexpr int kStandardInput = 0;
  if (!(path == "-" ? file.open(kStandardInput, QIODevice::ReadOnly)
                    : file.open(QIODevice::ReadOnly)))
    fail("read", path, file.errorString());
  // A pipe has no size, so the limit is checked while reading as well.
  QByteArray bytes;
  while (std::max<qint64>(file.size(), bytes.size()) <= limit) {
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
  // QSaveFile would put a file in the place of a pipe or a device.
  if (const QFileInfo there(path); there.exists() && !there.isFile())
    fail("write", path, "it is not a regular file");
  QSaveFile file(path);
  // Flushed first, so that a full disk shows before the old file is replaced.
  if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush() ||
      !file.commit())
    fail("write", path, file.errorString());
}

void writeDocument(const QString& path, const QByteArray& bytes) {
  if (bytes.size() > kLargestFile)
    fail("write", path, "it would be larger than the limit of 64 MiB, and so would not open again");
  writeFile(path, bytes);
}

}  // namespace triptych::ui
