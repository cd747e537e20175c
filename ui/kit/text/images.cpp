#include "ui/kit/text/images.h"

#include <QBuffer>
#include <QCache>
#include <QFileInfo>
#include <QImageReader>
#include <QPainter>
#include <QRegularExpression>

#include "core/common/input_error.h"
#include "core/common/text.h"

namespace triptych::ui {

namespace {

constexpr QSize kLargestStored(3840, 2160);

const char* formatOf(const QByteArray& file) {
  if (file.startsWith("\x89PNG")) return "png";
  if (file.startsWith("\xFF\xD8")) return "jpeg";
  throw InputError("it is neither a PNG nor a JPEG image");
}

void checkPixels(QSize size) {
  if (qint64{size.width()} * size.height() > kMostImagePixels)
    throw InputError("it has " + withCommas(size.width()) + " × " + withCommas(size.height()) +
                     " pixels; the limit is " + withCommas(kMostImagePixels) + " in all");
}

QImage storable(const QImage& image) {
  const bool fits =
      image.width() <= kLargestStored.width() && image.height() <= kLargestStored.height();
  return fits ? image : image.scaled(kLargestStored, Qt::KeepAspectRatio, Qt::SmoothTransformation);
}

QByteArray saved(const QImage& image, const char* format, int quality) {
  QBuffer buffer;
  image.save(&buffer, format, quality);
  return buffer.data();
}

}  // namespace

QImage decodeImage(const QByteArray& file) {
  static QCache<QByteArray, QImage> remembered(150'000'000);
  if (file.size() > kMostImageBytes)
    throw InputError("it has " + withCommas(file.size()) + " bytes; the limit is " +
                     withCommas(kMostImageBytes));
  if (const QImage* known = remembered.object(file)) return *known;
  QBuffer buffer;
  buffer.setData(file);
  QImageReader reader(&buffer, formatOf(file));
  reader.setAutoDetectImageFormat(false);
  reader.setAutoTransform(true);
  checkPixels(reader.size());
  QImage image = storable(reader.read());
  if (image.isNull()) throw InputError("it is damaged");
  remembered.insert(file, new QImage(image), image.sizeInBytes());
  return image;
}

QByteArray encodeImage(const QImage& image) {
  if (image.isNull()) throw InputError("it is damaged");
  checkPixels(image.size());
  // Only the pixels are kept, without any text that came with them.
  const QImage pixels = storable(image).convertToFormat(
      image.hasAlphaChannel() ? QImage::Format_ARGB32 : QImage::Format_RGB32);
  const QImage stored(pixels.constBits(), pixels.width(), pixels.height(), pixels.format());
  // A drawing packs well without loss. A photograph does not.
  QByteArray png = saved(stored, "png", -1);
  if (png.size() <= kMostImageBytes / 4) return png;
  QImage opaque(stored.size(), QImage::Format_RGB32);
  opaque.fill(Qt::white);
  QPainter(&opaque).drawImage(0, 0, stored);
  return saved(opaque, "jpeg", 88);
}

bool isImageName(const QString& path) {
  return QStringList{"png", "jpg", "jpeg"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

bool mentionsImage(const QString& text, const QString& name) {
  return text.contains(QRegularExpression(QRegularExpression::escape(name) + "(?![0-9])"));
}

QByteArray toDataUrl(const QByteArray& file) {
  return QByteArray("data:image/") + formatOf(file) + ";base64," + file.toBase64();
}

QByteArray fromDataUrl(const QByteArray& url) {
  const auto decoded = QByteArray::fromBase64Encoding(url.mid(url.indexOf(',') + 1),
                                                      QByteArray::AbortOnBase64DecodingErrors);
  if (!url.startsWith("data:image/") || !decoded)
    throw InputError("it must be the image itself, as data:image/png;base64,…");
  formatOf(*decoded);
  return *decoded;
}

}  // namespace triptych::ui
