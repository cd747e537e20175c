#include "ui/hex/random/cardy_inset.h"

#include <QObject>

#include "core/hex/percolation/percolation.h"
#include "ui/hex/board_painter.h"

namespace triptych::ui {

using namespace hex;

namespace {

constexpr int kSide = 13;

std::vector<Corner> walkToTheFarSide(const Board& board) {
  std::vector<Corner> corners = forcedWalk(board).corners;
  const auto arrival = std::ranges::find_if(
      corners, [](Corner corner) { return corner.ahead().column + corner.ahead().row >= kSide; });
  if (arrival != corners.end()) corners.erase(arrival + 1, corners.end());
  return corners;
}

// A walk that hugs a side would show nothing.
Board boardWithACentralArrival(Seed seed) {
  for (std::uint64_t k = 0;; ++k) {
    Board board = RandomBoards{kSide, 0.5, seed}.board(k);
    if (std::abs(walkToTheFarSide(board).back().ahead().row - kSide / 2) <= 1) return board;
  }
}

}  // namespace

void paintCardyInset(QPainter& painter, const QRectF& area, Seed seed, const Style& style) {
  const Board board = boardWithACentralArrival(seed);
  const std::vector<Corner> corners = walkToTheFarSide(board);

  drawCard(painter, area, 10, style.surface());
  painter.save();
  const double scale = (area.width() - 30) / ((kSide + 2) * kCellWidth);
  painter.translate(area.topLeft() + QPointF(14, 14) +
                    QPointF(kCellWidth, kRowHeight) * 1.5 * scale);
  painter.scale(scale, scale);
  BoardPainter cells = BoardPainter::inDetail(painter, style, board.size());
  for (Cell cell{0, -1}; cell.row <= kSide; ++cell.row) {
    for (cell.column = cell.row < 0 ? 0 : -1; cell.column + cell.row < kSide; ++cell.column)
      if (cell.column < kSide && cell.row < kSide)
        cells.cell(cell, cellColour(board, cell, style), board.size().contains(cell));
  }
  cells.edges(corners, walkColour(), 10);
  drawDisc(painter, placeOf(corners.back()), 17, walkColour(), QPen(Qt::white, 4));
  painter.restore();
  drawLabel(painter, area.bottomRight() - QPointF(4, 62), QObject::tr("far side"),
            {15, style.muted(), QFont::Normal, Qt::AlignRight});
}

}  // namespace triptych::ui
