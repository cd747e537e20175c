#include "ui/hats/hat_drawing.h"

#include <QObject>

#include "ui/kit/drawing.h"

namespace triptych::ui {

using namespace hats;

QColor hatColour(Hat hat) {
  static constexpr std::array<QRgb, 3> kColours{0x1B8A52, 0xD5640A, 0x8449C9};
  return {kColours[index(hat)]};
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

void drawGuess(QPainter& painter, const QRectF& tile, Hat guess, bool lit, const Style& style) {
  const QColor hat = hatColour(guess);
  const double gap = tile.height() * 0.04;
  drawCard(painter, tile.adjusted(gap, gap, -gap, -gap), tile.height() * 0.18,
           lit ? hat : mix(style.surface(), hat, style.dark ? 0.3 : 0.17));
  drawLabel(painter, tile.center(), hatNumber(guess),
            {qRound(tile.height() * 0.56), lit ? QColor(Qt::white) : mix(hat, style.ink(), 0.55),
             QFont::DemiBold});
}

QRectF guessTile(const QRectF& table, Hat left, Hat right) {
  const QSizeF size = table.size() / 3;
  return {table.topLeft() + QPointF(index(right) * size.width(), index(left) * size.height()),
          size};
}

}  // namespace triptych::ui
