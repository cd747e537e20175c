#pragma once

#include <QPainter>
#include <QPainterPath>

#include <vector>

#include "ui/kit/paint/style.h"

// Small strokes that all figures share.
namespace triptych::ui {

struct Type {
  int pixels = 14;
  QColor colour;
  QFont::Weight weight = QFont::Normal;
  /// Which end or the middle of the text is at the anchor.
  Qt::Alignment alignment = Qt::AlignHCenter;
  bool italic = false;

  QFont font() const;
};

/// How far along a text its anchor is: 0, a half or 1.
double shareOf(Qt::Alignment alignment);

/// One line of plain text, with the middle of its capitals at the anchor's height.
void drawLabel(QPainter& painter, QPointF anchor, const QString& text, const Type& type);
double labelWidth(const QString& text, const Type& type);
/// The same type, made smaller if the text would be wider than `width`.
Type shrunkToFit(const QString& text, Type type, double width);

/// Plain text wrapped from the top of `area`. Returns the height it takes.
double drawParagraph(QPainter& painter, const QRectF& area, const QString& text, const Type& type);

/// With round ends and joins.
QPen roundPen(const QColor& colour, double width, Qt::PenStyle dashes = Qt::SolidLine);

void drawDisc(QPainter& painter, QPointF centre, double radius, const QBrush& fill,
              const QPen& outline = Qt::NoPen);
void drawCard(QPainter& painter, const QRectF& area, double radius, const QBrush& fill,
              const QPen& outline = Qt::NoPen);
void drawArrowhead(QPainter& painter, QPointF tip, QPointF direction, double length,
                   const QColor& fill, const QPen& outline = Qt::NoPen);
/// A tick, or a cross.
void drawMark(QPainter& painter, QPointF centre, double size, bool tick, const QColor& colour);
/// A line that ends in an arrowhead at the path's end.
void drawArrow(QPainter& painter, const QPainterPath& path, const QPen& pen, double headLength);

struct KeyItem {
  enum class Shape { Patch, Ring, Dot, Line };

  QColor colour;
  QString meaning;
  Shape shape = Shape::Patch;
};

/// What the colours mean, in one row about a centre.
void drawKey(QPainter& painter, QPointF centre, const std::vector<KeyItem>& items,
             const Style& style);

QPainterPath straight(QPointF from, QPointF to);
/// Bowed by `bulge` to the traveller's left.
QPainterPath bowed(QPointF from, QPointF to, double bulge);

double length(QPointF vector);
QPointF unit(QPointF vector);
/// A quarter turn to the left, as seen on screen.
inline QPointF leftOf(QPointF vector) {
  return {vector.y(), -vector.x()};
}
inline QPointF between(QPointF from, QPointF to, double share) {
  return from + (to - from) * share;
}
/// The point at `turns` of a full circle, clockwise from the top.
QPointF onCircle(double turns, double radius);
QRectF centredAt(QPointF centre, QSizeF size);
double distanceToSegment(QPointF point, QPointF from, QPointF to);

}  // namespace triptych::ui
