#pragma once

#include <QPolygonF>
#include <QRectF>

#include <numbers>

#include "core/hex/walk/walk.h"

// A Hex board in the plane, with a1 at the origin and rows running across.
namespace triptych::ui {

inline constexpr double kCellWidth = 40;
inline constexpr double kRowHeight = kCellWidth * std::numbers::sqrt3 / 2;
/// From a cell's centre to its corners.
inline constexpr double kCellRadius = kCellWidth / std::numbers::sqrt3;

constexpr QPointF centreOf(hex::Cell cell) {
  return {kCellWidth * (cell.column + cell.row / 2.0), kRowHeight * cell.row};
}

/// Where the corner's three cells meet.
constexpr QPointF placeOf(hex::Corner corner) {
  return centreOf(corner.left + corner.right + corner.ahead()) / 3;
}

/// The other end of the edge that leads to the corner.
constexpr QPointF placeBefore(hex::Corner corner) {
  return placeOf({corner.right, corner.left});
}

QPolygonF hexagon(QPointF centre, double radius = kCellRadius);

/// The cell, on the board or not, that holds a point.
hex::Cell cellAt(QPointF point);

/// With the sides.
QRectF boardBounds(hex::Size size);

/// The cells of the board and its sides that may show in an area.
std::vector<hex::Cell> cellsIn(const QRectF& area, hex::Size size);

/// The cells that a straight stroke passes, in order.
std::vector<hex::Cell> cellsAlong(QPointF from, QPointF to);

}  // namespace triptych::ui
