#include "ui/three_player/state_triangle.h"

#include "ui/kit/paint/drawing.h"
#include "ui/three_player/names.h"

namespace triptych::ui {

using namespace three_player;

QPointF seatInTriangle(Player player, double side) {
  return (onCircle(-index(player) / 3.0, 56) + QPointF(0, 14)) * side / 130;
}

void paintStateTriangle(QPainter& painter, QPointF centre, double side, State state,
                        const Style& style) {
  painter.save();
  painter.translate(centre);
  painter.scale(side / 130, side / 130);
  const auto seat = [](Player player) { return seatInTriangle(player, 130); };
  if (!state.isOver()) {
    painter.strokePath(straight(seat(state.ring()[0]), seat(state.ring()[1])),
                       roundPen(style.pick(0xFBDD86, 0x6B5618), 36));
  }
  for (const Result result : kResults) {
    const QPointF along = unit(seat(result.loser) - seat(result.winner));
    const QPointF lane = leftOf(along) * 5.5;
    const QPainterPath way =
        straight(seat(result.winner) + along * 18 + lane, seat(result.loser) - along * 17 + lane);
    if (state.has(result)) {
      drawArrow(painter, way, roundPen(style.ink(), 3.2), 12);
    } else {
      painter.strokePath(way, roundPen(style.faint(), 1.2, Qt::DotLine));
    }
  }
  for (const Player player : kPlayers) {
    drawDisc(painter, seat(player), 13, style.ink());
    drawLabel(painter, seat(player), QString::number(number(player)),
              {16, style.surface(), QFont::Bold});
  }
  painter.restore();
}

void paintStateCard(QPainter& painter, const QRectF& area, State state, const QString& value,
                    const Style& style) {
  drawCard(painter, area, 10, style.shade());
  constexpr double kTextHeight = 46;
  const double side = std::min(area.width() - 16, area.height() - kTextHeight - 2);
  const QPointF centre = area.center() - QPointF(0, kTextHeight / 2 - 2);
  paintStateTriangle(painter, centre, side, state, style);
  const QPointF below = centre + QPointF(0, side / 2);
  drawLabel(painter, below + QPointF(0, 7), nameOf(state), {14, style.muted()});
  drawLabel(painter, below + QPointF(0, 28), value,
            shrunkToFit(value, {18, style.ink(), QFont::Bold}, area.width() - 12));
}

}  // namespace triptych::ui
