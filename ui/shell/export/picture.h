#pragma once

#include <QBuffer>
#include <QImage>
#include <QPdfWriter>

#include <future>

#include "ui/kit/page/page_figure.h"
#include "ui/kit/vector/marks.h"

namespace triptych::ui {

/// A figure as it leaves the program: on white, and cropped to what it shows. Needs the GUI thread.
class Picture {
 public:
  enum class Format { Png, Svg, Pdf, Tikz };

  /// Given a clause about something that a format could not do as usual.
  using Warn = std::function<void(const std::string&)>;
  using Paint = std::function<void(QPainter&)>;

  Picture(const FigurePtr& figure, const View& view, bool showsLegend = true);
  /// Whatever is painted in this area.
  Picture(Paint paint, const QRectF& area) : paint_(std::move(paint)), crop_(area) {}
  /// For the frames of an animation, which must not be cropped each to its own size.
  static Picture uncropped(const FigurePtr& figure, const View& view, double position,
                           bool showsLegend);

  /// At this width, with its small labels enlarged where there is room.
  Picture fittedTo(double width) const;

  QSizeF size() const { return crop_.size(); }
  /// With the top left corner at the painter's origin.
  void paint(QPainter& painter) const;
  QImage image(double pixelsPerUnit) const;
  VectorPicture vectors() const;
  QByteArray encode(Format format, const QString& title, const Warn& warn = {}) const;
  /// The same, but a PNG is packed on another thread.
  std::future<QByteArray> startEncoding(Format format, const QString& title,
                                        const Warn& warn) const;

 private:
  Paint paint_;
  QRectF crop_;
  /// These two are for a picture that was fitted to a width.
  std::shared_ptr<const VectorPicture> fitted_;
  double shrinking_ = 1;
};

/// A PDF in memory, whose unit is that of a frame and whose pages have no margins.
class PdfFile {
 public:
  PdfFile(const QPageSize& size, const QString& title);
  /// With pages of just this size.
  PdfFile(QSizeF size, const QString& title);

  QSizeF size() const { return QSize(writer_.width(), writer_.height()).toSizeF(); }
  int pages() const { return pages_; }
  QPainter& painter() { return painter_; }
  void startPage();
  void addPage(const Picture& picture);
  QByteArray finish();

 private:
  QBuffer buffer_;
  QPdfWriter writer_;
  QPainter painter_;
  int pages_ = 0;
};

}  // namespace triptych::ui
