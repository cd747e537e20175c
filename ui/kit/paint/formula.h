#pragma once

#include <QPainter>

#include <vector>

#include "core/common/exact.h"

namespace triptych::ui {

/// A line of mathematics, with letters in italics and fractions stacked.
class Formula {
 public:
  /// Invalid colours stand for the one that it is drawn in.
  Formula& text(const QString& text, const QColor& colour = {});
  Formula& number(const Fraction& value, const QColor& colour = {});

  double width(int pixels) const;
  /// From the anchor to the right, with its axis at the anchor's height. Returns where it ends.
  double draw(QPainter& painter, QPointF anchor, int pixels, const QColor& colour) const;

 private:
  struct Piece {
    QString text;
    /// Empty unless it is a fraction.
    QString denominator;
    QColor colour;
  };

  static double widthOf(const Piece& piece, int pixels);

  std::vector<Piece> pieces_;
};

}  // namespace triptych::ui
