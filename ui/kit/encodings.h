// Text in an encoding that a file names. An unknown name is an InputError.
#pragma once

#include <QByteArray>
#include <QString>

#include <optional>

namespace triptych::ui {

/// Nothing if the bytes are not valid in that encoding.
std::optional<QString> decodeAs(const QByteArray& bytes, const QByteArray& encoding);
/// A character that the encoding lacks becomes some other one.
QByteArray encodeAs(const QString& text, const QByteArray& encoding);

}  // namespace triptych::ui
