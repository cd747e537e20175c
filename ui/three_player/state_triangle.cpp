#include "ui/three_player/state_triangle.h"

#include "ui/kit/paint/drawing.h"
#include "ui/three_player/names.h"

namespace triptych::ui {

using namespace three_player;

QColor playerColour(Player player) {
  return {std::array<QRgb, 3>{0x1F73B7, 0xD5640A, 0xC22F6E}[index(player)]};
}

QColor ringColour(const Style& style) {
  return style.pick(0xFBDD86, 0x6B5618);
}

QPointF seatInTriangle(Player player, double side) {
  return (onCircle(-index(player) / 3.0, 56) + QPointF(0, 14)) * side / 130;
}

void paintResults(QPainter& painter, QPointF centre, double side, ResultSet seen,
                  const Style& style) {
  // A small one has bolder arrows, and colours in place of numbers.
  const bool isSmall = side < 75;
  painter.save();
  painter.translate(centre);
  painter.scale(side / 130, side / 130);
  const auto seat = [](Player player) { return seatInTriangle(player, 130); };
  for (const Result result : kResults) {
    const QPointF along = unit(seat(result.loser) - seat(result.winner));
    const QPointF lane = leftOf(along) * (isSmall ? 8 : 5.5);
    const QPainterPath way =
        straight(seat(result.winner) + along * 18 + lane, seat(result.loser) - along * 17 + lane);
    if (State{seen}.has(result)) {
      drawArrow(painter, way, roundPen(style.ink(), isSmall ? 5.5 : 3.2), isSmall ? 22 : 12);
    } else if (!isSmall) {
      painter.strokePath(way, roundPen(style.faint(), 1.2, Qt::DotLine));
    }
  }
  for (const Player player : kPlayers) {
    drawDisc(painter, seat(player), 13, playerColour(player));
    if (!isSmall)
      drawLabel(painter, seat(player), QString::number(number(player)),
                {16, Qt::white, QFont::Bold});
  }
  painter.restore();
}

void paintStateTriangle(QPainter& painter, QPointF centre, double side, State state,
                        const Style& style) {
  const auto seat = [&](int which) { return centre + seatInTriangle(state.ring()[which], side); };
  if (!state.isOver())
    painter.strokePath(straight(seat(0), seat(1)), roundPen(ringColour(style), 36 * side / 130));
  paintResults(painter, centre, side, state.seen, style);
}

void paintStateCard(QPainter& painter, const QRectF& area, State state, const QString& value,
                    const Frame& frame) {
  const Style& style = frame.style;
  drawCard(painter, area, 10, style.shade());
  const bool hasBits = kShowBits.of(frame.view);
  const double textHeight = hasBits ? 46 : 30;
  const double side = std::min(area.width() - 16, area.height() - textHeight - 2);
  const QPointF centre = area.center() - QPointF(0, textHeight / 2 - 2);
  paintStateTriangle(painter, centre, side, state, style);
  const QPointF below = centre + QPointF(0, side / 2);
  if (hasBits) drawLabel(painter, below + QPointF(0, 7), nameOf(state), {14, style.muted()});
  drawLabel(painter, below + QPointF(0, textHeight - 18), value,
            shrunkToFit(value, {18, style.ink(), QFont::Bold}, area.width() - 12));
}

}  // namespace triptych::ui
