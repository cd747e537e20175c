#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <vector>

#include "core/common/random.h"

namespace triptych::hex {

inline constexpr int kLargestBoard = 2000;

/// Black joins top to bottom, White left to right.
enum class Colour : std::uint8_t { Empty, Black, White };

constexpr Colour opposite(Colour colour) {
  return colour == Colour::Black ? Colour::White : Colour::Black;
}

/// Counted from 0 at the top left. The sides are the cells just outside the board.
struct Cell {
  int column = 0;
  int row = 0;

  constexpr Cell operator+(Cell other) const { return {column + other.column, row + other.row}; }
  constexpr Cell operator-(Cell other) const { return {column - other.column, row - other.row}; }
  constexpr bool operator==(const Cell&) const = default;
  /// Reading order.
  constexpr std::strong_ordering operator<=>(const Cell& other) const {
    return row != other.row ? row <=> other.row : column <=> other.column;
  }
};

/// In the long diagonal, which exchanges Black's sides with White's.
constexpr Cell mirrored(Cell cell) {
  return {cell.row, cell.column};
}

/// From a cell to its six neighbours, clockwise from the right.
inline constexpr std::array<Cell, 6> kDirections{
    {{1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}, {1, -1}}};

struct Size {
  int columns = 0;
  int rows = 0;

  constexpr int cells() const { return columns * rows; }
  constexpr bool contains(Cell cell) const {
    return cell.column >= 0 && cell.column < columns && cell.row >= 0 && cell.row < rows;
  }
  constexpr int indexOf(Cell cell) const { return cell.row * columns + cell.column; }
  constexpr Cell cellAt(int index) const { return {index % columns, index / columns}; }
  constexpr bool operator==(const Size&) const = default;
};

/// A value for each cell of a board.
template <class Value>
class Grid {
 public:
  explicit Grid(Size size, Value value = {}) : size_(size), values_(size.cells(), value) {}

  Size size() const { return size_; }
  const std::vector<Value>& values() const { return values_; }
  const Value& operator[](Cell cell) const { return values_[size_.indexOf(cell)]; }
  Value& operator[](Cell cell) { return values_[size_.indexOf(cell)]; }
  bool operator==(const Grid&) const = default;

 private:
  Size size_;
  std::vector<Value> values_;
};

using Board = Grid<Colour>;

/// The colour of the side that a cell off the board belongs to. Past the corners it is `Empty`.
constexpr Colour sideColour(Size size, Cell cell) {
  if (cell.column >= 0 && cell.column < size.columns)
    return cell.row == -1 || cell.row == size.rows ? Colour::Black : Colour::Empty;
  const bool besideRow = cell.row >= 0 && cell.row < size.rows;
  const bool touches = cell.column == -1 || cell.column == size.columns;
  return besideRow && touches ? Colour::White : Colour::Empty;
}

/// The colour of any cell, on the board or off it.
inline Colour colourAt(const Board& board, Cell cell) {
  return board.size().contains(cell) ? board[cell] : sideColour(board.size(), cell);
}

std::vector<Cell> cellsOf(const Board& board, Colour colour);

/// A fair coin for a cell. It does not depend on the board's size, so resizing keeps the picture.
constexpr Colour randomColour(const RandomSequence& random, Cell cell) {
  const std::uint64_t position = static_cast<std::uint64_t>(cell.row) << 32U | cell.column;
  return random.coin(position) ? Colour::Black : Colour::White;
}

Board randomBoard(Size size, Seed seed);

}  // namespace triptych::hex
