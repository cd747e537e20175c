#pragma once

// After Shannon and Moore's machine: the board as a network of resistors, from one side of a colour
// to the other. An empty cell has resistance 1, a stone of that colour none, and an enemy stone is
// a break.

#include <optional>
#include <vector>

#include "core/hex/board/board.h"

namespace triptych::hex {

struct Network {
  struct Link {
    /// Either may be a cell of a side. The current runs from the first to the second.
    Cell from;
    Cell to;
    /// As a share of the whole.
    double current;
  };

  /// 0 once the colour has won, and infinite once it has lost. There is then no more to say.
  double resistance = 0;
  /// From 1 at the top or the left to 0 opposite. Negative where no current can reach.
  Grid<double> potentials;
  /// The share of the current that passes through each cell.
  Grid<double> currents;
  std::vector<Link> links = {};
};

Network solveNetwork(const Board& board, Colour colour);

/// The empty cell that carries most of the two colours' currents. Nothing on a full board.
std::optional<Cell> shannonsMove(const Board& board, const Network& black, const Network& white);

}  // namespace triptych::hex
