#include "ui/shell/work/file_stamp.h"

#include <nlohmann/json.hpp>

#include <QCryptographicHash>
#include <QFileInfo>

#include "ui/kit/files.h"

namespace triptych::ui {

QByteArray digestOf(const QByteArray& bytes) {
  return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
}

FileStamp FileStamp::of(const QString& path, const QByteArray& bytes) {
  return {QFileInfo(path).absoluteFilePath(), digestOf(bytes)};
}

bool FileStamp::names(const QString& other) const {
  return !path.isEmpty() && (path == other || QFileInfo(path) == QFileInfo(other));
}

bool FileStamp::isIntact() const {
  return digestOf(bytesIfAny(path)) == digest;
}

Json FileStamp::toJson() const {
  return {{"path", path.toStdString()}, {"digest", digest.toStdString()}};
}

FileStamp FileStamp::read(const Field& field) {
  const auto digest = field.find("digest");
  return {QString::fromStdString(field["path"].text()),
          digest ? QByteArray::fromStdString(digest->text()) : QByteArray()};
}

QByteArray bytesIfAny(const QString& path) {
  try {
    return QFileInfo(path).isFile() ? readBytes(path) : QByteArray();
  } catch (const InputError&) {
    return {};
  }
}

}  // namespace triptych::ui
