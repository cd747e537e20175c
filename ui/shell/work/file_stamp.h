#pragma once

#include <QByteArray>
#include <QString>

#include "core/common/json.h"

namespace triptych::ui {

/// Equal for equal bytes, and different for any others.
QByteArray digestOf(const QByteArray& bytes);

/// A file of the user's, with what it held when this program last read or wrote it.
struct FileStamp {
  static FileStamp of(const QString& path, const QByteArray& bytes);

  /// Absolute, or empty for no file.
  QString path = {};
  /// Empty if the contents are not known.
  QByteArray digest = {};

  bool names(const QString& other) const;
  /// Whether the file still holds the same bytes. Its time says nothing: a copy can keep an old
  /// one.
  bool isIntact() const;

  Json toJson() const;
  static FileStamp read(const Field& field);
  bool operator==(const FileStamp&) const = default;
};

/// What a regular file holds, or nothing if there is none that can be read.
QByteArray bytesIfAny(const QString& path);

}  // namespace triptych::ui
