#include "core/hex/board/board.h"

namespace triptych::hex {

std::vector<Cell> cellsOf(const Board& board, Colour colour) {
  std::vector<Cell> cells;
  for (int index = 0; index < board.size().cells(); ++index)
    if (board.values()[index] == colour) cells.push_back(board.size().cellAt(index));
  return cells;
}

Board randomBoard(Size size, Seed seed) {
  const RandomSequence random(seed);
  Board board(size);
  for (int row = 0; row < size.rows; ++row)
    for (int column = 0; column < size.columns; ++column)
      board[{column, row}] = randomColour(random, {column, row});
  return board;
}

}  // namespace triptych::hex
