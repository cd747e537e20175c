#include "ui/hex/walk/corner_magnifier.h"

#include <QObject>

#include "ui/hex/board_painter.h"
#include "ui/kit/paint/drawing.h"

namespace triptych::ui {

using namespace hex;

void paintCornerMagnifier(QPainter& painter, QPointF topLeft, Colour ahead, const Style& style) {
  constexpr double kRadius = 30;
  const QRectF card(topLeft, kMagnifierSize);
  drawCard(painter, card, 10, style.shade());
  const QPointF corner(card.center().x(), card.top() + 9 + 2 * kRadius);

  for (const auto& [turns, colour, letter] : {std::tuple{0.0, ahead, QString("?")},
                                              {-1 / 3.0, Colour::Black, QObject::tr("L")},
                                              {1 / 3.0, Colour::White, QObject::tr("R")}}) {
    const QPointF centre = corner + onCircle(turns, kRadius);
    painter.setPen(QPen(style.faint(), 1));
    painter.setBrush(stoneColour(colour, style));
    painter.drawPolygon(hexagon(centre, kRadius));
    drawLabel(painter, centre, letter, {17, inkOn(colour), QFont::DemiBold});
  }

  QPainterPath way = straight(corner + QPointF(0, kRadius + 6), corner);
  QString rule = QObject::tr("empty ahead: wait");
  if (ahead == Colour::Empty) {
    painter.strokePath(way, roundPen(walkColour(), 5));
    drawDisc(painter, corner, 6, walkColour());
  } else {
    const bool right = ahead == Colour::Black;
    rule = right ? QObject::tr("black ahead: right") : QObject::tr("white ahead: left");
    way.lineTo(corner + onCircle(right ? 1 / 6.0 : -1 / 6.0, kRadius + 12));
    drawArrow(painter, way, roundPen(walkColour(), 5), 17);
  }
  drawLabel(painter, {card.center().x(), card.bottom() - 17}, rule,
            shrunkToFit(rule, {15, style.ink(), QFont::DemiBold}, card.width() - 12));
}

}  // namespace triptych::ui
