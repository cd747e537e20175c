#pragma once

#include <QImage>
#include <QPainter>

#include <functional>
#include <map>
#include <string>

#include "ui/kit/page/figure.h"

namespace triptych::ui {

/// False for SVG and PDF.
bool paintsPixels(const QPainter& painter);

/// A transparent image that covers an area of a painter pixel for pixel. For SVG and PDF it is fine
/// enough to print.
class Raster {
 public:
  Raster(const QPainter& painter, const QRectF& area);

  QImage& image() { return image_; }
  /// From the painter's coordinates to pixels of the image.
  const QTransform& toPixels() const { return toPixels_; }

  /// An antialiased line with round ends, in pixels. For lines a few pixels long this is many times
  /// faster than QPainter, which matters when there are tens of thousands.
  void strokeShortLine(QPointF from, QPointF to, double width, QRgb colour);

  void drawOn(QPainter& painter) const;

 private:
  double density_;
  QRect pixels_;
  QImage image_;
  QTransform toPixels_;
};

/// Pictures that depend on neither the step nor the pointer. Its canvas empties it when anything
/// else changes.
class LayerCache {
 public:
  struct Layer {
    int variant;
    Raster raster;
  };
  std::map<std::string, Layer> layers;
};

/// Calls `paint`, or on screen reuses what it painted last under this name and variant.
void paintCached(QPainter& painter, const Frame& frame, const std::string& name, int variant,
                 const QRectF& area, const std::function<void(QPainter&)>& paint);

}  // namespace triptych::ui
