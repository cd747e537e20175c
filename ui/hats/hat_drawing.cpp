#include "ui/hats/hat_drawing.h"

#include <QObject>

#include "ui/kit/paint/drawing.h"

namespace triptych::ui {

using namespace hats;

QColor hatColour(Hat hat) {
  return hatColour(index(hat));
}

QColor hatColour(int colour) {
  static constexpr std::array<QRgb, 8> kColours{0x1B8A52, 0xD5640A, 0x8449C9, 0x1F73B7,
                                                0xC22F6E, 0x7A6A12, 0x0F7F82, 0x8A4A33};
  return {kColours[colour % kColours.size()]};
}

QString hatNumber(Hat hat) {
  return QString::number(number(hat));
}

QColor edgeColour(EdgeColour colour, const Style& style) {
  switch (colour) {
    case EdgeColour::Yellow: return style.pick(0xE5A500, 0xF7C93E);
    case EdgeColour::Red: return style.pick(0xD22B3A, 0xF2606A);
    case EdgeColour::Blue: return style.pick(0x2F6FDB, 0x629BFA);
    case EdgeColour::Unbalanced: break;
  }
  return style.pick(0x8B92A0, 0x7C8597);
}

QString edgeColourName(EdgeColour colour) {
  switch (colour) {
    case EdgeColour::Yellow: return QObject::tr("yellow");
    case EdgeColour::Red: return QObject::tr("red");
    case EdgeColour::Blue: return QObject::tr("blue");
    case EdgeColour::Unbalanced: break;
  }
  return QObject::tr("unbalanced");
}

QPen edgePen(EdgeColour kind, const QColor& colour) {
  if (kind == EdgeColour::Unbalanced) return {colour, 1.7, Qt::DashLine, Qt::FlatCap};
  if (kind == EdgeColour::Blue) return roundPen(colour, 2.1);
  return roundPen(colour, kind == EdgeColour::Red ? 3.3 : 4.8);
}

void drawEdgeSample(QPainter& painter, QPointF left, QPointF right, EdgeColour colour,
                    const Style& style) {
  const QPen pen = edgePen(colour, edgeColour(colour, style));
  if (isDirected(colour)) {
    drawArrow(painter, colour == EdgeColour::Red ? straight(right, left) : straight(left, right),
              pen, 15);
  } else {
    painter.strokePath(straight(left, right), pen);
  }
}

void drawHat(QPainter& painter, QPointF centre, double width, std::optional<int> colour,
             const Style& style) {
  const auto at = [&](double x, double y) { return centre + QPointF(x, y) * width; };
  const QColor felt = colour ? hatColour(*colour) : style.faint();
  painter.setPen(roundPen(felt, width * 0.12));
  painter.setBrush(felt);
  painter.drawPolygon(QPolygonF{{at(-0.24, 0.3), at(-0.27, -0.3), at(0.27, -0.3), at(0.24, 0.3)}});
  painter.drawLine(at(-0.44, 0.31), at(0.44, 0.31));
  drawLabel(painter, centre, colour ? QString::number(*colour + 1) : "?",
            {qRound(width * 0.44), Qt::white, QFont::Bold});
}

void drawPlayer(QPainter& painter, QPointF place, const QString& name, std::optional<int> hat,
                bool lit, const Style& style) {
  const QPointF face = place + QPointF(0, 9);
  drawDisc(painter, face, 24, lit ? style.tint() : style.surface(),
           QPen(lit ? style.accent() : style.muted(), lit ? 3 : 1.8));
  drawLabel(painter, face + QPointF(0, 3), name,
            shrunkToFit(name, {17, style.ink(), QFont::DemiBold}, 38));
  drawHat(painter, hatArea(place).center() + QPointF(0, 1), 60, hat, style);
}

void drawSaying(QPainter& painter, QPointF centre, int guess, bool right, const Style& style) {
  const QRectF card = centredAt(centre, {66, 38});
  drawCard(painter, card, 10, style.surface(),
           right ? QPen(style.good(), 3) : QPen(style.line(), 1));
  drawGuess(painter, centredAt(centre - QPointF(14, 0), {30, 30}), guess, true, style);
  drawMark(painter, centre + QPointF(17, 0), 15, right, right ? style.good() : style.faint());
}

void drawGuess(QPainter& painter, const QRectF& tile, int guess, bool lit, const Style& style) {
  const QColor hat = hatColour(guess);
  const double gap = tile.height() * 0.04;
  drawCard(painter, tile.adjusted(gap, gap, -gap, -gap), tile.height() * 0.18,
           lit ? hat : mix(style.surface(), hat, style.dark ? 0.3 : 0.17));
  drawLabel(painter, tile.center(), QString::number(guess + 1),
            {qRound(tile.height() * 0.56), lit ? QColor(Qt::white) : mix(hat, style.ink(), 0.55),
             QFont::DemiBold});
}

QRectF guessTile(const QRectF& table, Hat left, Hat right) {
  const QSizeF size = table.size() / 3;
  return {table.topLeft() + QPointF(index(right) * size.width(), index(left) * size.height()),
          size};
}

void drawTableHeadings(QPainter& painter, const QRectF& table, const Style& style) {
  const double width = 0.22 * table.width();
  for (const Hat hat : kHats) {
    const QPointF middle = guessTile(table, hat, hat).center();
    drawHat(painter, {table.left() - 0.62 * width, middle.y()}, width, index(hat), style);
    drawHat(painter, {middle.x(), table.top() - 0.6 * width}, width, index(hat), style);
  }
}

}  // namespace triptych::ui
