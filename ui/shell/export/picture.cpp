#include "ui/shell/export/picture.h"

#include <QBuffer>
#include <QFileInfo>

#include "core/common/text.h"
#include "ui/kit/files.h"
#include "ui/kit/vector/recorder.h"
#include "ui/kit/vector/svg.h"
#include "ui/kit/vector/tikz.h"

namespace triptych::ui {
namespace {

constexpr int kUnitsPerInch = 96;

QStringList extensions() {
  return {"png", "svg", "pdf", "tex"};
}

QRect wholeFrame() {
  return {{}, kStandardFrame.toSize()};
}

QRect inkedArea(const QImage& image) {
  QRect area;
  for (int y = 0; y < image.height(); ++y) {
    const auto* const row = reinterpret_cast<const QRgb*>(image.constScanLine(y));
    for (int x = 0; x < image.width(); ++x)
      if (row[x] != 0xFFFFFFFF) area |= QRect(x, y, 1, 1);
  }
  return area;
}

}  // namespace

Picture::Picture(const FigurePtr& figure, const View& view)
    : Picture(uncropped(figure, view, view.stepWithin(figure->steps(view).count))) {
  const QRect inked = inkedArea(image(1));
  if (!inked.isEmpty()) crop_ &= inked.adjusted(-4, -4, 4, 4);
}

Picture Picture::uncropped(const FigurePtr& figure, const View& view, double position) {
  Frame frame(*figure, kStandardFrame, view, Style{});
  frame.position = position;
  return {[figure, frame](QPainter& painter) { paintFigure(painter, *figure, frame); },
          wholeFrame()};
}

void Picture::paint(QPainter& painter) const {
  painter.save();
  painter.setRenderHint(QPainter::LosslessImageRendering);
  painter.translate(-crop_.topLeft());
  painter.fillRect(crop_, Qt::white);
  painter.setClipRect(crop_);
  paint_(painter);
  painter.restore();
}

QImage Picture::image(double pixelsPerUnit) const {
  QImage image((size() * pixelsPerUnit).toSize(), QImage::Format_RGB32);
  image.fill(Qt::white);
  QPainter painter(&image);
  painter.scale(pixelsPerUnit, pixelsPerUnit);
  paint(painter);
  return image;
}

QByteArray Picture::encode(Format format, const QString& title, const Warn& warn) const {
  if (format == Format::Svg) return asSvg(vectors(), title);
  if (format == Format::Tikz) {
    const Tikz tikz = asTikz(vectors());
    if (tikz.hasImage && warn)
      warn((title.isEmpty() ? "a figure" : inQuotes(title.toStdString())) +
           " has a part that TeX cannot draw, so that part is embedded as an image");
    return tikz.source;
  }
  if (format == Format::Pdf) return pdf(title);
  constexpr double kPixelsPerUnit = 2;
  QImage png = image(kPixelsPerUnit);
  png.setDotsPerMeterX(qRound(kPixelsPerUnit * kUnitsPerInch / 0.0254));
  png.setDotsPerMeterY(png.dotsPerMeterX());
  QBuffer buffer;
  png.save(&buffer, "PNG");
  return buffer.data();
}

VectorPicture Picture::vectors() const {
  return record(crop_.size(), [this](QPainter& painter) { paint(painter); });
}

QByteArray Picture::pdf(const QString& title) const {
  QBuffer buffer;
  buffer.open(QIODevice::WriteOnly);
  QPdfWriter writer(&buffer);
  setUpPdf(writer, QPageSize(size() / kUnitsPerInch, QPageSize::Inch, {}, QPageSize::ExactMatch),
           title);
  QPainter painter(&writer);
  paint(painter);
  painter.end();
  return buffer.data();
}

Picture::Format formatNamed(const QString& name) {
  const auto place = extensions().indexOf(name.toLower().replace("tikz", "tex"));
  if (place < 0)
    throw InputError("the format must be png, svg, pdf or tikz, not " +
                     inQuotes(name.toStdString()));
  return static_cast<Picture::Format>(place);
}

Picture::Format formatOf(const QString& path) {
  try {
    return formatNamed(QFileInfo(path).suffix());
  } catch (const InputError&) {
    throw InputError("cannot write " + describeFile(path) +
                     ": a figure's name must end in .png, .svg, .pdf or .tex");
  }
}

QString extensionOf(Picture::Format format) {
  return extensions().at(static_cast<int>(format));
}

void setUpPdf(QPdfWriter& writer, const QPageSize& size, const QString& title) {
  writer.setTitle(title);
  writer.setCreator("Triptych");
  writer.setResolution(kUnitsPerInch);
  writer.setPageSize(size);
  writer.setPageMargins({0, 0, 0, 0});
}

}  // namespace triptych::ui
