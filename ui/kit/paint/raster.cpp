#include "ui/kit/paint/raster.h"

#include <QPaintEngine>

#include <cmath>

namespace triptych::ui {
namespace {

double densityOf(const QPainter& painter) {
  constexpr double kForPrint = 3;
  return paintsPixels(painter) ? painter.device()->devicePixelRatioF() : kForPrint;
}

// `weight` 256ths of `over` on the rest of `under`, two channels at a time.
QRgb blend(QRgb under, QRgb over, unsigned weight) {
  constexpr unsigned kPair = 0x00FF00FF;
  const auto pair = [&](unsigned shift) {
    const unsigned sum =
        ((over >> shift) & kPair) * weight + ((under >> shift) & kPair) * (256 - weight);
    return ((sum >> 8U) & kPair) << shift;
  };
  return pair(0) | pair(8);
}

}  // namespace

bool paintsPixels(const QPainter& painter) {
  return painter.paintEngine()->type() == QPaintEngine::Raster;
}

Raster::Raster(const QPainter& painter, const QRectF& area) : density_(densityOf(painter)) {
  const QTransform toDevice = painter.worldTransform() * QTransform::fromScale(density_, density_);
  pixels_ = toDevice.mapRect(area).toAlignedRect();
  toPixels_ = toDevice * QTransform::fromTranslate(-pixels_.x(), -pixels_.y());
  image_ = QImage(pixels_.size().expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
  image_.fill(Qt::transparent);
}

void Raster::strokeShortLine(QPointF from, QPointF to, double width, QRgb colour) {
  const double reach = width / 2 + 0.5;
  const auto firstPixel = [&](double a, double b) {
    return static_cast<int>(std::max(0.0, std::min(a, b) - reach + 0.5));
  };
  const auto endPixel = [&](double a, double b, int limit) {
    return static_cast<int>(std::clamp<double>(std::max(a, b) + reach + 0.5, 0, limit));
  };
  const int left = firstPixel(from.x(), to.x());
  const int right = endPixel(from.x(), to.x(), image_.width());
  const int bottom = endPixel(from.y(), to.y(), image_.height());
  const QPointF span = to - from;
  const QPointF along = span / std::max(QPointF::dotProduct(span, span), 1e-9);
  for (int y = firstPixel(from.y(), to.y()); y < bottom; ++y) {
    auto* const row = reinterpret_cast<QRgb*>(image_.scanLine(y));
    for (int x = left; x < right; ++x) {
      const QPointF offset = QPointF(x + 0.5, y + 0.5) - from;
      const QPointF gap = offset - span * std::clamp(QPointF::dotProduct(offset, along), 0.0, 1.0);
      const double squared = QPointF::dotProduct(gap, gap);
      if (squared >= reach * reach) continue;
      const double cover = std::min(reach - std::sqrt(squared), 1.0);
      row[x] = blend(row[x], colour, static_cast<unsigned>(256 * cover));
    }
  }
}

void Raster::drawOn(QPainter& painter) const {
  painter.save();
  painter.setWorldTransform(QTransform::fromScale(1 / density_, 1 / density_));
  painter.drawImage(pixels_.topLeft(), image_);
  painter.restore();
}

void paintCached(QPainter& painter, const Frame& frame, const std::string& name, int variant,
                 const QRectF& area, const std::function<void(QPainter&)>& paint) {
  if (!frame.cache) {
    painter.save();
    paint(painter);
    painter.restore();
    return;
  }
  auto& layers = frame.cache->layers;
  auto layer = layers.find(name);
  if (layer == layers.end() || layer->second.variant != variant) {
    Raster raster(painter, area);
    QPainter onRaster(&raster.image());
    onRaster.setRenderHints(painter.renderHints());
    onRaster.setWorldTransform(raster.toPixels());
    paint(onRaster);
    onRaster.end();
    layer = layers.insert_or_assign(name, LayerCache::Layer{variant, std::move(raster)}).first;
  }
  layer->second.raster.drawOn(painter);
}

}  // namespace triptych::ui
