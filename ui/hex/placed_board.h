#pragma once

#include <functional>

#include "ui/hex/board_painter.h"
#include "ui/kit/page/sheet_figure.h"

namespace triptych::ui {

/// A small board fitted into an area of a sheet.
class PlacedBoard {
 public:
  /// `margin` is how many more cells to leave room for beyond each side.
  PlacedBoard(hex::Size size, const QRectF& area, int margin = 0);

  /// One for each cell, in reading order.
  std::vector<Spot> spots() const;
  /// Calls `paint` with the painter in the board's own coordinates.
  void paint(QPainter& painter, const Style& style,
             const std::function<void(BoardPainter&)>& paint) const;

 private:
  hex::Size size_;
  QTransform toSheet_;
};

}  // namespace triptych::ui
