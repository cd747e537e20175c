#include "ui/hats/diagram/diagram_geometry.h"

#include "ui/kit/paint/drawing.h"

namespace triptych::ui {
namespace {

constexpr double kStripRowGap = 112;
constexpr double kTableSide = 72;
constexpr double kRingRowGap = 74;

}  // namespace

QPolygonF DiagramGeometry::seam() const {
  constexpr int kPieces = 16;
  const double margin = 26 / length(place(0, 1) - place(0, 0));
  QPolygonF outline;
  for (int k = 0; k <= kPieces; ++k) outline << place(players_ - 1 + 1.0 * k / kPieces, -margin);
  for (int k = 0; k <= kPieces; ++k) outline << place(players_ - 1.0 * k / kPieces, 2 + margin);
  return outline;
}

QPolygonF DiagramGeometry::edge(int layer, hats::Hat from, hats::Hat to) const {
  const int start = rowOf(layer, from);
  const int end = rowOf(layer + 1, to);
  QPolygonF line;
  for (int k = 0; k <= piecesPerEdge(); ++k) {
    const double share = 1.0 * k / piecesPerEdge();
    line << place(layer + share, start + (end - start) * share);
  }
  return line;
}

bool DiagramGeometry::isNear(int column, const QRectF& area) const {
  const double reach = length(place(column + 1, 0) - place(column, 0)) + 280;
  return area.adjusted(-reach, -reach, reach, reach).contains(place(column, 1));
}

QPointF StripGeometry::place(double column, double row) const {
  return {column * pitch(), row * kStripRowGap};
}

QRectF StripGeometry::tablePlace(int column) const {
  if (column >= players() || !withTables_) return {};
  return centredAt(place(column, 2) + QPointF(6, 110), {kTableSide, kTableSide});
}

QRectF StripGeometry::world() const {
  return {QPointF(-54, -66), place(layers(), 2) + QPointF(54, withTables_ ? 152 : 58)};
}

QRectF StripGeometry::home() const {
  QRectF shown = world();
  if (layers() > 12) shown.setRight(place(9.5, 0).x());
  return shown;
}

double StripGeometry::pitch() const {
  return std::clamp(720.0 / layers(), 96.0, 170.0);
}

QPointF RingGeometry::place(double column, double row) const {
  return onCircle((column + 0.5) / players(), outerRadius() - row * kRingRowGap);
}

QPointF RingGeometry::namePlace(int column) const {
  const QPointF outward = unit(place(column, 0));
  return place(column, 0) + QPointF(outward.x() * 78, outward.y() * 56 - 12);
}

QRectF RingGeometry::world() const {
  return centredAt({}, {2 * outerRadius() + 260, 2 * outerRadius() + 164});
}

QRectF RingGeometry::home() const {
  // A large ring opens on the arc around its seam.
  return players() <= 24 ? world() : QRectF(-560, world().top(), 1120, 640);
}

double RingGeometry::outerRadius() const {
  return 2 * kRingRowGap + std::max(104.0, 11.5 * players());
}

}  // namespace triptych::ui
