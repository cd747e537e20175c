#pragma once

#include <vector>

#include "core/hex/board/board.h"

namespace triptych::hex {

/// Touching cells of one colour, from the top or the left to the opposite side.
using Chain = std::vector<Cell>;

/// How far a cell is from the side where this colour's chains start.
constexpr int depth(Cell cell, Colour colour) {
  return colour == Colour::Black ? cell.row : cell.column;
}

/// The depth at which this colour's chains end.
constexpr int fullDepth(Size size, Colour colour) {
  return depth({size.columns - 1, size.rows - 1}, colour);
}

/// Empty if the colour does not join its sides.
Chain shortestChain(const Board& board, Colour colour);

/// The fewest more stones that would give the colour a chain. More than the board has cells, if
/// none would.
int stonesToJoin(const Board& board, Colour colour);

/// `Empty` if nobody has a chain.
Colour winnerOf(const Board& board);

/// Whether the colour would have a chain, with a stone on that cell.
bool completesChain(Board board, Cell cell, Colour colour);

/// `Near` is reached from the loser's first side (left or top), and `Far` from the opposite one.
enum class Region : std::uint8_t { None, Near, Far };

/// The cells that each of the loser's sides can reach, by any colour, without crossing the chain.
Grid<Region> regionsBeside(const Chain& chain, Colour winner, Size size);

}  // namespace triptych::hex
