#include "core/hex/walk/sperner.h"

#include <algorithm>

namespace triptych::hex {

SpernerTriangle::SpernerTriangle(int side, Seed seed) : labels_({side + 1, side + 1}, 2) {
  const RandomSequence random(seed);
  std::uint64_t drawn = 0;
  for (const Cell vertex : vertices()) {
    // The third label ends the walk, so a sparing use of it makes for longer ones.
    do {
      labels_[vertex] = random.below(9, drawn++) / 4;
    } while (!allows(vertex, labels_[vertex]));
  }
}

std::vector<Cell> SpernerTriangle::vertices() const {
  std::vector<Cell> all;
  for (int row = 0; row <= side(); ++row)
    for (int column = 0; column + row <= side(); ++column) all.push_back({column, row});
  return all;
}

std::vector<SpernerTriangle::Room> SpernerTriangle::rooms() const {
  std::vector<Room> all;
  for (const Cell vertex : vertices()) {
    const int spare = side() - vertex.column - vertex.row;
    if (spare >= 1) all.push_back({vertex, vertex + Cell{1, 0}, vertex + Cell{0, 1}});
    if (spare >= 2) all.push_back({vertex + Cell{1, 1}, vertex + Cell{1, 0}, vertex + Cell{0, 1}});
  }
  return all;
}

bool SpernerTriangle::allows(Cell vertex, int label) const {
  return std::array{side() - vertex.column - vertex.row, vertex.column, vertex.row}[label] > 0;
}

bool SpernerTriangle::hasAllLabels(const Room& room) const {
  return (1 << label(room[0]) | 1 << label(room[1]) | 1 << label(room[2])) == 7;
}

Walk SpernerTriangle::walk() const {
  Board board(labels_.size());
  for (const Cell vertex : vertices())
    board[vertex] = std::array{Colour::White, Colour::Black, Colour::Empty}[label(vertex)];
  return forcedWalk(board);
}

int SpernerTriangle::roomsWithAllLabels() const {
  return static_cast<int>(
      std::ranges::count_if(rooms(), [this](const Room& room) { return hasAllLabels(room); }));
}

int SpernerTriangle::outerDoors() const {
  int doors = 0;
  for (int column = 0; column < side(); ++column)
    doors += isDoor({column, 0}, {column + 1, 0}) ? 1 : 0;
  return doors;
}

int SpernerTriangle::nextLabel(Cell vertex) const {
  int next = (label(vertex) + 1) % 3;
  while (!allows(vertex, next)) next = (next + 1) % 3;
  return next;
}

}  // namespace triptych::hex
