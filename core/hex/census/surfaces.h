#pragma once

// Hex on other boards. Where sides are glued, paths are given in the unrolled plane, so that their
// cells always touch and may lie off the board.

#include <array>
#include <string_view>

#include "core/hex/walk/walk.h"

namespace triptych::hex {

/// On the cylinder left is glued to right. On the torus top is glued to bottom as well.
enum class Surface { Hex, Square4, Square8, Cylinder, Torus };
inline constexpr std::array<std::string_view, 5> kSurfaceNames{"hex", "square4", "square8",
                                                               "cylinder", "torus"};

/// The cell of the board that a cell of the unrolled plane is a copy of.
Cell wrapped(Cell cell, Size size, Surface surface);

struct WinningPath {
  /// A loop ends on a copy of its first cell.
  std::vector<Cell> cells;
  /// How many times it goes round, across and down. Zero for a chain.
  Cell winding = {};
};

/// Empty if the colour has not won. White on the cylinder, and both on the torus, need a loop that
/// cannot be shrunk; if there are loops in two independent directions, one of each is given.
std::vector<WinningPath> winningPaths(const Board& board, Surface surface, Colour colour);

struct ClosedWalk {
  /// The last is a copy of the first. Empty if the board has one colour.
  std::vector<Corner> corners;
  Cell winding = {};
};

/// A boundary between the colours of a full torus: one that goes round it if any does, and
/// otherwise a longest.
ClosedWalk closedWalk(const Board& board);

}  // namespace triptych::hex
