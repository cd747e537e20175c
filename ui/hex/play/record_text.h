#pragma once

#include <QByteArray>
#include <QString>

#include <string>

namespace triptych::ui {

struct RecordText {
  /// UTF-8.
  std::string text;
  /// Empty unless the encoding had to be assumed.
  QString warning = {};
};

/// By the byte-order mark, or else by the encoding that SGF's CA names. Throws an InputError if the
/// bytes do not decode.
RecordText decodeRecord(const QByteArray& bytes);

}  // namespace triptych::ui
