#include "ui/shell/export/picture.h"

#include "core/common/text.h"
#include "ui/kit/paint/png.h"
#include "ui/kit/vector/legibility.h"
#include "ui/kit/vector/recorder.h"
#include "ui/kit/vector/svg.h"
#include "ui/kit/vector/tikz.h"

namespace triptych::ui {
namespace {

QRect inkedArea(const QImage& image) {
  const auto isInked = [](QRgb pixel) { return pixel != 0xFFFFFFFF; };
  QRect area;
  for (int y = 0; y < image.height(); ++y) {
    const std::span row(reinterpret_cast<const QRgb*>(image.constScanLine(y)), image.width());
    const auto left = static_cast<int>(std::ranges::find_if(row, isInked) - row.begin());
    const auto right =
        static_cast<int>(std::ranges::find_last_if(row, isInked).begin() - row.begin());
    if (left < image.width()) area |= QRect(QPoint(left, y), QPoint(right, y));
  }
  return area;
}

}  // namespace

Picture::Picture(const FigurePtr& figure, const View& view, bool showsLegend)
    : Picture(uncropped(figure, view, view.stepWithin(figure->steps(view).count), showsLegend)) {
  const QRect inked = inkedArea(image(1));
  if (!inked.isEmpty()) crop_ &= inked.adjusted(-4, -4, 4, 4);
}

Picture Picture::uncropped(const FigurePtr& figure, const View& view, double position,
                           bool showsLegend) {
  Frame frame(*figure, kStandardFrame, view, Style{});
  frame.position = position;
  frame.showsLegend = showsLegend;
  return {[figure, frame](QPainter& painter) { paintFigure(painter, *figure, frame); },
          {{}, kStandardFrame}};
}

Picture Picture::fittedTo(double width) const {
  const auto fitted = std::make_shared<const VectorPicture>(fittedToWidth(vectors(), width));
  Picture picture([fitted](QPainter& painter) { paintMarks(painter, fitted->marks); },
                  {{}, fitted->size});
  picture.fitted_ = fitted;
  picture.shrinking_ = std::min(1.0, width / size().width());
  return picture;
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

VectorPicture Picture::vectors() const {
  return fitted_ ? *fitted_
                 : record(size().toSize(), [this](QPainter& painter) { paint(painter); });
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
  if (format == Format::Pdf) {
    PdfFile pdf(size(), title);
    pdf.addPage(*this);
    return pdf.finish();
  }
  return startEncoding(format, title, warn).get();
}

std::future<QByteArray> Picture::startEncoding(Format format, const QString& title,
                                               const Warn& warn) const {
  if (format != Format::Png)
    return std::async(std::launch::deferred, [file = encode(format, title, warn)] { return file; });
  const double pixelsPerUnit = 2 / shrinking_;
  return std::async(std::launch::async, asPng, image(pixelsPerUnit), pixelsPerUnit * kUnitsPerInch);
}

PdfFile::PdfFile(const QPageSize& size, const QString& title) : writer_(&buffer_) {
  buffer_.open(QIODevice::WriteOnly);
  writer_.setTitle(title);
  writer_.setCreator("Triptych");
  writer_.setResolution(kUnitsPerInch);
  writer_.setPageSize(size);
  writer_.setPageMargins({0, 0, 0, 0});
  painter_.begin(&writer_);
}

PdfFile::PdfFile(QSizeF size, const QString& title)
    : PdfFile(QPageSize(size / kUnitsPerInch, QPageSize::Inch, {}, QPageSize::ExactMatch), title) {}

void PdfFile::startPage() {
  if (pages_++ > 0) writer_.newPage();
}

void PdfFile::addPage(const Picture& picture) {
  startPage();
  picture.paint(painter_);
}

QByteArray PdfFile::finish() {
  painter_.end();
  return buffer_.data();
}

}  // namespace triptych::ui
