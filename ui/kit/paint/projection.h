#pragma once

#include <QRectF>
#include <QTransform>

#include "ui/kit/page/view.h"

namespace triptych::ui {

/// Where a figure's zoomable part, its world, goes.
struct Layout {
  /// All there is, in the figure's own coordinates.
  QRectF world;
  /// Where in the frame it is shown.
  QRectF viewport;
  /// The part that is fitted at zoom 1. If empty, the whole world.
  QRectF home = {};
  double mostZoom = 6;
};

/// A camera applied to a layout, and kept within its bounds.
class Projection {
 public:
  Projection(Layout layout, const Camera& camera);

  const Layout& layout() const { return layout_; }
  /// Units of the frame per unit of the world.
  double scale() const { return homeScale_ * zoom_; }
  QTransform toFrame() const;
  QPointF toWorld(QPointF inFrame) const;
  /// The part of the world's plane in the viewport.
  QRectF visible() const;

  /// The camera that keeps this point of the frame still.
  Camera zoomed(double factor, QPointF about) const;
  Camera centredOn(QPointF inWorld) const;

 private:
  Camera camera(double zoom, QPointF centre) const;
  double allowedZoom(double zoom) const;

  Layout layout_;
  double homeScale_;
  double zoom_;
  QPointF centre_;
};

}  // namespace triptych::ui
