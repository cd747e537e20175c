#include "ui/hex/surfaces/rotations.h"

#include "ui/kit/paint/drawing.h"

namespace triptych::ui {
namespace {

// Arrows round an ellipse that is `squash` times as high as it is wide.
void paintFlow(QPainter& painter, QPointF centre, double radius, double squash,
               const Style& style) {
  const auto at = [&](double turns) {
    return centre + QPointF(onCircle(turns, radius).x(), onCircle(turns, radius).y() * squash);
  };
  for (int arrow = 0; arrow < 6; ++arrow) {
    QPainterPath arc(at(arrow / 6.0));
    arc.quadTo(2 * at((arrow + 0.35) / 6) - between(at(arrow / 6.0), at((arrow + 0.7) / 6), 0.5),
               at((arrow + 0.7) / 6));
    drawArrow(painter, arc, roundPen(style.accent(), 2), 9);
  }
}

}  // namespace

void paintAnnulusRotation(QPainter& painter, QPointF centre, const Style& style) {
  drawDisc(painter, centre, 64, style.shade(), QPen(style.muted(), 1.5));
  drawDisc(painter, centre, 24, style.surface(), QPen(style.muted(), 1.5));
  for (const double radius : {36, 53}) paintFlow(painter, centre, radius, 1, style);
}

void paintTorusRotation(QPainter& painter, QPointF centre, const Style& style) {
  painter.setPen(QPen(style.muted(), 1.5));
  painter.setBrush(style.shade());
  painter.drawEllipse(centre, 80, 54);
  QPainterPath hole = bowed(centre + QPointF(-28, -4), centre + QPointF(28, -4), 11);
  hole.connectPath(bowed(centre + QPointF(28, -4), centre + QPointF(-28, -4), 8));
  painter.fillPath(hole, style.surface());
  painter.strokePath(bowed(centre + QPointF(-28, -4), centre + QPointF(28, -4), 11),
                     QPen(style.muted(), 1.5));
  painter.strokePath(bowed(centre + QPointF(37, -10), centre + QPointF(-37, -10), 14),
                     QPen(style.muted(), 1.5));
  paintFlow(painter, centre, 57, 0.6, style);
}

}  // namespace triptych::ui
