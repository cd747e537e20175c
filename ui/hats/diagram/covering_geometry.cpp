#include "ui/hats/diagram/covering_geometry.h"

#include <QObject>
#include <QtMath>

#include <numeric>

#include "core/hats/paths.h"
#include "ui/kit/paint/drawing.h"

namespace triptych::ui {

using namespace hats;

namespace {

constexpr double kTubeRadius = 88;

}  // namespace

LevelGeometry::LevelGeometry(const std::vector<Layer>& layers, int laps)
    : DiagramGeometry(static_cast<int>(layers.size())),
      rows_(levelRows(layers, laps * players() + 1)) {}

CoveringGeometry::CoveringGeometry(const std::vector<Layer>& layers) : LevelGeometry(layers, 3) {}

QPointF CoveringGeometry::place(double column, double row) const {
  return {column * std::max(50.0, 860.0 / layers()), row * 160};
}

QRectF CoveringGeometry::world() const {
  return {QPointF(-70, -70), place(layers(), 2) + QPointF(34, 76)};
}

QRectF CoveringGeometry::home() const {
  QRectF shown = world();
  if (layers() > 21) shown.setRight(place(16.5, 0).x());
  return shown;
}

void CoveringGeometry::paintBehind(QPainter& painter, int column, const Style& style) const {
  if (column == layers()) return;
  const QPointF down(0, 40);
  const QPointF from = place(column + (column % players() == 0 ? 0.08 : 0), 2) + down;
  const QPointF to = place(column + ((column + 1) % players() == 0 ? 0.92 : 1), 2) + down;
  painter.strokePath(straight(from, to), roundPen(style.faint(), 3));
  if (column % players() == std::min(players() / 2, 4))
    drawLabel(painter, from + QPointF(0, 22), QObject::tr("lap %1").arg(column / players() + 1),
              {22, style.muted()});
}

TorusGeometry::TorusGeometry(const std::vector<Layer>& layers, Attitude attitude)
    : LevelGeometry(layers, 1), attitude_(attitude) {
  const std::array<int, 3>& back = lastRows();
  const auto stays = [&](int row) { return back[row] == row; };
  const auto staying = std::ranges::count_if(std::array{0, 1, 2}, stays);
  if (staying == 0) twist_ = back[0] == 1 ? -1 / 3.0 : 1 / 3.0;
  if (staying == 1) twist_ = 0.5;
  while (staying == 1 && !stays(looseRow_)) --looseRow_;
}

QPointF TorusGeometry::place(double column, double row) const {
  const int below = std::clamp(static_cast<int>(row), 0, 1);
  return project(column, between(section(column, below), section(column, below + 1), row - below));
}

QPolygonF TorusGeometry::edge(int layer, Hat from, Hat to) const {
  QPolygonF line;
  for (int k = 0; k <= piecesPerEdge(); ++k) {
    const double share = 1.0 * k / piecesPerEdge();
    line << project(layer + share, between(section(layer + share, rowOf(layer, from)),
                                           section(layer + share, rowOf(layer + 1, to)), share));
  }
  return line;
}

QPointF TorusGeometry::namePlace(int column) const {
  const QPointF centre = project(column, {});
  return centre + unit(centre + QPointF(0, 1e-3)) * (kTubeRadius + 42);
}

QRectF TorusGeometry::world() const {
  // The same from every side, so that it holds still while it is turned.
  return centredAt({}, {2 * (radius() + kTubeRadius + 66),
                        2 * (radius() * std::sin(qDegreesToRadians(std::max(45, attitude_.tilt))) +
                             kTubeRadius + 60)});
}

QRectF TorusGeometry::home() const {
  return players() <= 24 ? world() : QRectF(-520, world().bottom() - 640, 1040, 640);
}

std::vector<int> TorusGeometry::farToNear() const {
  std::vector<int> all(players());
  std::ranges::iota(all, 0);
  std::ranges::sort(all, {}, [&](int layer) { return project(layer + 0.5, {}).y(); });
  return all;
}

// The surface between this column and the next. It is translucent, so what lies behind is fainter.
void TorusGeometry::paintBehind(QPainter& painter, int column, const Style& style) const {
  painter.setPen(Qt::NoPen);
  for (int row = 0; row < 3; ++row) {
    const int other = (row + 1) % 3;
    if (isBand() && (row == looseRow_ || other == looseRow_)) continue;
    QPolygonF face;
    for (int k = 0; k <= piecesPerEdge(); ++k) {
      const double along = column + 1.0 * k / piecesPerEdge();
      face.append(project(along, section(along, row)));
      face.prepend(project(along, section(along, other)));
    }
    QColor glass = mix(style.surface(), style.faint(), isBand() ? 0.5 : 0.32);
    glass.setAlpha(isBand() ? 170 : 115);
    painter.setBrush(glass);
    painter.drawPolygon(face, Qt::WindingFill);
  }
}

QPointF TorusGeometry::section(double column, int row) const {
  const double turned = twist_ * column / players();
  if (!isBand()) return -onCircle(row / 3.0 + turned, kTubeRadius);
  if (row == looseRow_) return {-radius() + std::max(78.0, radius() - 2 * kTubeRadius), 0};
  return onCircle(turned + (row == (looseRow_ + 1) % 3 ? 0.5 : 0), kTubeRadius);
}

QPointF TorusGeometry::project(double column, QPointF inSection) const {
  const QPointF ground =
      onCircle((column + 0.5) / players() + attitude_.turn / 360.0, radius() + inSection.x());
  const double tilt = qDegreesToRadians(attitude_.tilt);
  return {ground.x(), ground.y() * std::sin(tilt) - inSection.y() * std::cos(tilt)};
}

}  // namespace triptych::ui
