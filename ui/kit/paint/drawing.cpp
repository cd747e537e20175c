#include "ui/kit/paint/drawing.h"

#include <QFontMetricsF>

#include <cmath>
#include <numbers>

#include "ui/kit/vector/recorder.h"

namespace triptych::ui {

QFont Type::font() const {
  QFont made = figureFont(pixels, weight);
  made.setItalic(italic);
  return made;
}

double shareOf(Qt::Alignment alignment) {
  if (alignment == Qt::AlignHCenter) return 0.5;
  return alignment == Qt::AlignLeft ? 0 : 1;
}

void drawLabel(QPainter& painter, QPointF anchor, const QString& text, const Type& type) {
  const QFont font = type.font();
  const QFontMetricsF metrics(font);
  const QPointF toStart(-shareOf(type.alignment) * metrics.horizontalAdvance(text),
                        metrics.capHeight() / 2);
  painter.setFont(font);
  painter.setPen(type.colour);
  paintAligned(painter, type.alignment, [&] { painter.drawText(anchor + toStart, text); });
}

double labelWidth(const QString& text, const Type& type) {
  return QFontMetricsF(type.font()).horizontalAdvance(text);
}

Type shrunkToFit(const QString& text, Type type, double width) {
  const double natural = labelWidth(text, type);
  if (natural > width) type.pixels = std::max(1, static_cast<int>(type.pixels * width / natural));
  return type;
}

double drawParagraph(QPainter& painter, const QRectF& area, const QString& text, const Type& type) {
  painter.setFont(type.font());
  painter.setPen(type.colour);
  QRectF used;
  const int flags = static_cast<int>(type.alignment) | Qt::TextWordWrap | Qt::TextDontClip;
  paintAligned(painter, type.alignment, [&] { painter.drawText(area, flags, text, &used); });
  return used.height();
}

QPen roundPen(const QColor& colour, double width, Qt::PenStyle dashes) {
  return {colour, width, dashes, Qt::RoundCap, Qt::RoundJoin};
}

void drawDisc(QPainter& painter, QPointF centre, double radius, const QBrush& fill,
              const QPen& outline) {
  painter.setPen(outline);
  painter.setBrush(fill);
  painter.drawEllipse(centre, radius, radius);
}

void drawCard(QPainter& painter, const QRectF& area, double radius, const QBrush& fill,
              const QPen& outline) {
  painter.setPen(outline);
  painter.setBrush(fill);
  painter.drawRoundedRect(area, radius, radius);
}

void drawArrowhead(QPainter& painter, QPointF tip, QPointF direction, double length,
                   const QColor& fill, const QPen& outline) {
  const QPointF along = unit(direction) * length;
  const QPointF across = leftOf(along) * 0.42;
  painter.setPen(outline);
  painter.setBrush(fill);
  painter.drawPolygon(
      QPolygonF{{tip, tip - along + across, tip - along * 0.82, tip - along - across}});
}

void drawMark(QPainter& painter, QPointF centre, double size, bool tick, const QColor& colour) {
  const auto at = [&](double x, double y) { return centre + QPointF(x, y) * size; };
  QPainterPath mark = tick ? straight(at(-0.48, 0.04), at(-0.14, 0.38))
                           : straight(at(-0.36, -0.36), at(0.36, 0.36));
  mark.addPath(tick ? straight(at(-0.14, 0.38), at(0.48, -0.38))
                    : straight(at(-0.36, 0.36), at(0.36, -0.36)));
  painter.strokePath(mark, roundPen(colour, size * 0.2));
}

void drawArrow(QPainter& painter, const QPainterPath& path, const QPen& pen, double headLength) {
  // The line stops inside the head, or its round end would blunt the tip.
  const double total = path.length();
  const QPointF tip = path.currentPosition();
  const QPointF neck =
      path.pointAtPercent(path.percentAtLength(std::max(0.0, total - 0.7 * headLength)));
  QPainterPath shaft = path;
  shaft.setElementPositionAt(shaft.elementCount() - 1, neck.x(), neck.y());
  painter.strokePath(shaft, pen);
  drawArrowhead(painter, tip, tip - neck, headLength, pen.color());
}

void drawKey(QPainter& painter, QPointF centre, const std::vector<KeyItem>& items,
             const Style& style) {
  constexpr double kGap = 22;
  constexpr double kSwatch = 26;
  const Type type{17, style.ink(), QFont::Normal, Qt::AlignLeft};
  QPointF place = centre + QPointF(kGap / 2, 0);
  for (const KeyItem& item : items)
    place.rx() -= (kSwatch + labelWidth(item.meaning, type) + kGap) / 2;
  for (const auto& [colour, meaning, shape] : items) {
    const QPointF middle = place + QPointF(9, 0);
    if (shape == KeyItem::Shape::Patch)
      drawCard(painter, centredAt(middle, {18, 18}), 4, colour, QPen(style.faint(), 1));
    if (shape == KeyItem::Shape::Ring) drawDisc(painter, middle, 8, Qt::NoBrush, QPen(colour, 3));
    if (shape == KeyItem::Shape::Dot)
      drawDisc(painter, middle, 6.5, colour, QPen(style.muted(), 1));
    if (shape == KeyItem::Shape::Line)
      painter.strokePath(straight(place, place + QPointF(18, 0)), roundPen(colour, 4));
    drawLabel(painter, place + QPointF(kSwatch, 0), meaning, type);
    place.rx() += kSwatch + labelWidth(meaning, type) + kGap;
  }
}

QPainterPath straight(QPointF from, QPointF to) {
  return bowed(from, to, 0);
}

QPainterPath bowed(QPointF from, QPointF to, double bulge) {
  QPainterPath path(from);
  if (bulge == 0) {
    path.lineTo(to);
  } else {
    path.quadTo(between(from, to, 0.5) + leftOf(unit(to - from)) * 2 * bulge, to);
  }
  return path;
}

double length(QPointF vector) {
  return std::hypot(vector.x(), vector.y());
}

QPointF unit(QPointF vector) {
  return vector.isNull() ? vector : vector / length(vector);
}

QPointF onCircle(double turns, double radius) {
  const double angle = 2 * std::numbers::pi * turns;
  return {radius * std::sin(angle), -radius * std::cos(angle)};
}

QRectF centredAt(QPointF centre, QSizeF size) {
  return {centre - QPointF(size.width(), size.height()) / 2, size};
}

double distanceToSegment(QPointF point, QPointF from, QPointF to) {
  const QPointF span = to - from;
  const double share =
      span.isNull() ? 0 : QPointF::dotProduct(point - from, span) / QPointF::dotProduct(span, span);
  return length(point - between(from, to, std::clamp(share, 0.0, 1.0)));
}

}  // namespace triptych::ui
