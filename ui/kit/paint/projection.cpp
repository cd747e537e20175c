#include "ui/kit/paint/projection.h"

namespace triptych::ui {
namespace {

double scaleToFit(const QRectF& area, const QRectF& viewport) {
  return std::min(viewport.width() / area.width(), viewport.height() / area.height());
}

Layout withHome(Layout layout) {
  if (layout.home.isEmpty()) layout.home = layout.world;
  layout.viewport.setSize(layout.viewport.size().expandedTo({1, 1}));
  return layout;
}

// Along one axis: a world that fits is centred, and a longer one always fills the viewport.
double keptInside(double centre, double from, double to, double shown) {
  return shown >= to - from ? (from + to) / 2
                            : std::min(std::max(centre, from + shown / 2), to - shown / 2);
}

}  // namespace

Projection::Projection(Layout layout, const Camera& camera)
    : layout_(withHome(layout)),
      homeScale_(scaleToFit(layout_.home, layout_.viewport)),
      zoom_(allowedZoom(camera.zoom)),
      centre_(layout_.home.center()) {
  const QRectF& world = layout_.world;
  if (camera.centre) {
    centre_ = world.topLeft() +
              QPointF(camera.centre->x() * world.width(), camera.centre->y() * world.height());
  }
  const QSizeF shown = layout_.viewport.size() / scale();
  centre_ = {keptInside(centre_.x(), world.left(), world.right(), shown.width()),
             keptInside(centre_.y(), world.top(), world.bottom(), shown.height())};
}

QTransform Projection::toFrame() const {
  const QPointF origin = layout_.viewport.center() - centre_ * scale();
  return {scale(), 0, 0, scale(), origin.x(), origin.y()};
}

QPointF Projection::toWorld(QPointF inFrame) const {
  return centre_ + (inFrame - layout_.viewport.center()) / scale();
}

QRectF Projection::visible() const {
  return {toWorld(layout_.viewport.topLeft()), toWorld(layout_.viewport.bottomRight())};
}

Camera Projection::zoomed(double factor, QPointF about) const {
  const double zoom = allowedZoom(zoom_ * factor);
  const QPointF anchor = toWorld(about);
  return camera(zoom, anchor + (centre_ - anchor) * (zoom_ / zoom));
}

Camera Projection::centredOn(QPointF inWorld) const {
  return camera(zoom_, inWorld);
}

Camera Projection::camera(double zoom, QPointF centre) const {
  const QRectF& world = layout_.world;
  if (qFuzzyCompare(zoom, 1) && layout_.home == world) return {};
  return {zoom, QPointF(std::clamp((centre.x() - world.left()) / world.width(), 0.0, 1.0),
                        std::clamp((centre.y() - world.top()) / world.height(), 0.0, 1.0))};
}

double Projection::allowedZoom(double zoom) const {
  const double wholeWorld = scaleToFit(layout_.world, layout_.viewport) / homeScale_;
  return std::clamp(zoom, std::min(wholeWorld, 1.0), layout_.mostZoom);
}

}  // namespace triptych::ui
