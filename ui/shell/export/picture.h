#pragma once

#include <QImage>
#include <QPdfWriter>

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

  Picture(const FigurePtr& figure, const View& view);
  /// Whatever is painted in this area.
  Picture(Paint paint, const QRect& area) : paint_(std::move(paint)), crop_(area) {}
  /// For the frames of an animation, which must not be cropped each to its own size.
  static Picture uncropped(const FigurePtr& figure, const View& view, double position);

  QSizeF size() const { return crop_.size(); }
  /// With the top left corner at the painter's origin.
  void paint(QPainter& painter) const;
  QImage image(double pixelsPerUnit) const;
  VectorPicture vectors() const;
  QByteArray encode(Format format, const QString& title, const Warn& warn = {}) const;

 private:
  QByteArray pdf(const QString& title) const;

  Paint paint_;
  QRect crop_;
};

/// "png", "svg", "pdf" or "tikz", in either case. Throws an InputError for any other.
Picture::Format formatNamed(const QString& name);
/// By the file's extension.
Picture::Format formatOf(const QString& path);
QString extensionOf(Picture::Format format);

/// Makes one unit of the writer a unit of a frame, with no margins.
void setUpPdf(QPdfWriter& writer, const QPageSize& size, const QString& title);

}  // namespace triptych::ui
