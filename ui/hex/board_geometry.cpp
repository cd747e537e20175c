#include "ui/hex/board_geometry.h"

#include <cmath>

#include "ui/kit/paint/drawing.h"

namespace triptych::ui {

using namespace hex;

QPolygonF hexagon(QPointF centre, double radius) {
  const double x = radius * std::numbers::sqrt3 / 2;
  const double y = radius / 2;
  return QPolygonF{{{0, -radius}, {x, -y}, {x, y}, {0, radius}, {-x, y}, {-x, -y}}}.translated(
      centre);
}

Cell cellAt(QPointF point) {
  // A hexagon holds the points nearest its centre, which is in the row above or the row below.
  const auto nearestIn = [&](int row) {
    return Cell{static_cast<int>(std::floor(point.x() / kCellWidth - row / 2.0 + 0.5)), row};
  };
  const Cell above = nearestIn(static_cast<int>(std::floor(point.y() / kRowHeight)));
  const Cell below = nearestIn(above.row + 1);
  return length(point - centreOf(above)) <= length(point - centreOf(below)) ? above : below;
}

QRectF boardBounds(Size size) {
  return QRectF(centreOf({-1, -1}), centreOf({size.columns, size.rows}))
      .adjusted(-kCellWidth / 4, -kCellRadius, kCellWidth / 4, kCellRadius);
}

std::vector<Cell> cellsIn(const QRectF& area, Size size) {
  std::vector<Cell> cells;
  const int lastRow = std::min(cellAt(area.bottomLeft()).row + 1, size.rows);
  for (int row = std::max(cellAt(area.topLeft()).row - 1, -1); row <= lastRow; ++row) {
    const int first = std::max(cellAt({area.left(), row * kRowHeight}).column - 1, -1);
    const int last = std::min(cellAt({area.right(), row * kRowHeight}).column + 1, size.columns);
    for (Cell cell{first, row}; cell.column <= last; ++cell.column)
      if (size.contains(cell) || sideColour(size, cell) != Colour::Empty) cells.push_back(cell);
  }
  return cells;
}

std::vector<Cell> cellsAlong(QPointF from, QPointF to) {
  const int pieces = 1 + static_cast<int>(3 * length(to - from) / kCellWidth);
  std::vector cells{cellAt(from)};
  for (int k = 1; k <= pieces; ++k) {
    const Cell cell = cellAt(between(from, to, 1.0 * k / pieces));
    if (cell != cells.back()) cells.push_back(cell);
  }
  return cells;
}

}  // namespace triptych::ui
