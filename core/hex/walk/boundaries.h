#pragma once

#include "core/hex/walk/walk.h"

// The edges between black and white cells. A corner lies on none or two of them, so on a full board
// they form loops and two paths, which join the board's four corners in pairs.
namespace triptych::hex {

/// The path that is not the walk: it enters at the bottom right.
Walk otherPath(const Board& board);

/// The boundaries that close up.
int countLoops(const Board& board);

/// Calls `visit(corner)` for each edge that `cell` shares with a white cell, if it is black.
template <class Visit>
void forEachBoundaryEdge(const Board& board, Cell cell, const Visit& visit) {
  if (colourAt(board, cell) != Colour::Black) return;
  for (const Cell direction : kDirections)
    if (colourAt(board, cell + direction) == Colour::White) visit(Corner{cell, cell + direction});
}

}  // namespace triptych::hex
