#include "ui/hex/placed_board.h"

#include "ui/hex/board_geometry.h"
#include "ui/kit/paint/drawing.h"

namespace triptych::ui {

PlacedBoard::PlacedBoard(hex::Size size, const QRectF& area, int margin) : size_(size) {
  const QPointF spare = centreOf({margin, margin});
  const QRectF bounds = boardBounds(size).adjusted(-spare.x(), -spare.y(), spare.x(), spare.y());
  const double scale =
      std::min({area.width() / bounds.width(), area.height() / bounds.height(), 2.0});
  const QPointF origin = area.center() - bounds.center() * scale;
  toSheet_ = {scale, 0, 0, scale, origin.x(), origin.y()};
}

std::vector<Spot> PlacedBoard::spots() const {
  std::vector<Spot> all(size_.cells());
  for (int index = 0; index < size_.cells(); ++index)
    all[index] = {kCellTarget(index), toSheet_.mapRect(centredAt(centreOf(size_.cellAt(index)),
                                                                 {kCellWidth, kRowHeight}))};
  return all;
}

void PlacedBoard::paint(QPainter& painter, const Style& style,
                        const std::function<void(BoardPainter&)>& paint) const {
  painter.save();
  painter.setTransform(toSheet_, true);
  BoardPainter board = BoardPainter::inDetail(painter, style, size_);
  paint(board);
  painter.restore();
}

}  // namespace triptych::ui
