#pragma once

#include <QByteArray>
#include <QString>

#include <string>

#include "core/common/input_error.h"

// All reading and writing of users' files. Failures are InputErrors that name the file.
namespace triptych::ui {

inline constexpr qint64 kLargestFile = qint64{64} * 1024 * 1024;

/// A file, or standard input for "-".
QByteArray readBytes(const QString& path, qint64 limit = kLargestFile);
/// Whether this is something like a PDF, an image or an archive.
bool isBinary(const QByteArray& bytes);
/// From UTF-8, or from the encoding that a byte-order mark names. Throws an InputError if the bytes
/// are not valid in it.
std::string decodeText(const QByteArray& bytes);
inline std::string readText(const QString& path) {
  return decodeText(readBytes(path));
}

/// Replaces the file whole, or leaves it as it was. Refuses whatever is not a regular file.
void writeFile(const QString& path, const QByteArray& bytes);
/// The same for a lecture, a record or a strategy, which must be small enough to be opened again.
void writeDocument(const QString& path, const QByteArray& bytes);

/// With any folders above it. It may exist already.
void makeFolder(const QString& path);

/// How a message names the file.
std::string describeFile(const QString& path);

/// The result of `parse(readBytes(path))`. An InputError from it gains the file's name.
template <class Parse>
auto parseBytes(const QString& path, const Parse& parse) {
  const QByteArray bytes = readBytes(path);
  try {
    return parse(bytes);
  } catch (const InputError& error) {
    throw InputError(describeFile(path) + ": " + error.what());
  }
}

/// The same for its text.
template <class Parse>
auto parseFile(const QString& path, const Parse& parse) {
  return parseBytes(path, [&](const QByteArray& bytes) { return parse(decodeText(bytes)); });
}

}  // namespace triptych::ui
