#pragma once

#include <QByteArray>
#include <QImage>
#include <QMap>
#include <QString>

namespace triptych::ui {

// Pictures that are stored inside a lecture. Failures are InputErrors.

inline constexpr qsizetype kMostImageBytes = 8'000'000;
inline constexpr qint64 kMostImagePixels = 25'000'000;

/// PNG or JPEG files, by the names under which a text shows them.
using Images = QMap<QString, QByteArray>;

/// Needs the GUI thread. Its size is checked before it is unpacked, and recent ones are remembered.
QImage decodeImage(const QByteArray& file);

/// The file to store for a picture, which is made no larger than a 4K display can show.
QByteArray encodeImage(const QImage& image);

/// Whether a file is called a PNG or a JPEG.
bool isImageName(const QString& path);

/// Whether a text has this name, and so may show that image.
bool mentionsImage(const QString& text, const QString& name);

/// Such as "data:image/png;base64,…".
QByteArray toDataUrl(const QByteArray& file);
QByteArray fromDataUrl(const QByteArray& url);

}  // namespace triptych::ui
