#include "core/hex/walk/boundaries.h"

namespace triptych::hex {

Walk otherPath(const Board& board) {
  const auto [columns, rows] = board.size();
  return forcedWalk(board, {{columns - 1, rows}, {columns, rows - 1}});
}

int countLoops(const Board& board) {
  // Every loop has an upright edge with a black cell of the board to its west. Trace from those.
  constexpr Cell kEast{1, 0};
  const Size size = board.size();
  Grid<std::uint8_t> traced(size);
  const auto closes = [&](Corner start) {
    for (Corner corner = start;;) {
      if (corner.right - corner.left == kEast && size.contains(corner.left)) {
        if (traced[corner.left] != 0) return corner == start;
        traced[corner.left] = 1;
      }
      const Colour colour = colourAt(board, corner.ahead());
      if (colour == Colour::Empty) return false;
      corner = corner.next(colour);
    }
  };
  int loops = 0;
  for (int row = 0; row < size.rows; ++row) {
    for (int column = 0; column < size.columns; ++column) {
      const Cell cell{column, row};
      if (board[cell] == Colour::Black && traced[cell] == 0 &&
          colourAt(board, cell + kEast) == Colour::White && closes({cell, cell + kEast}))
        ++loops;
    }
  }
  return loops;
}

}  // namespace triptych::hex
