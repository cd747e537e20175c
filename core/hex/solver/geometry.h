#pragma once

#include <array>
#include <vector>

#include "core/hex/board/board.h"
#include "core/hex/solver/bits.h"

namespace triptych::hex::solver {

/// Inside the solver a colour is an index: 0 for Black and 1 for White.
constexpr int sideOf(Colour colour) {
  return colour == Colour::Black ? 0 : 1;
}

/// The stones of each side.
template <class Bits>
using Stones = std::array<Bits, 2>;

/// What touches what on a board of one size.
template <class Bits>
struct Geometry {
  explicit Geometry(Size of) : size(of) {
    for (int index = 0; index < size.cells(); ++index) {
      const Cell cell = size.cellAt(index);
      const Bits bit = only<Bits>(index);
      all |= bit;
      if (cell.row == 0) edges[0][0] |= bit;
      if (cell.row == size.rows - 1) edges[0][1] |= bit;
      if (cell.column == 0) edges[1][0] |= bit;
      if (cell.column == size.columns - 1) edges[1][1] |= bit;
      for (std::size_t k = 0; k < kDirections.size(); ++k) {
        const Cell across = cell + kDirections[k] + kDirections[(k + 1) % 6];
        const Cell next = cell + kDirections[k];
        if (size.contains(next)) ring[index][k] = only<Bits>(size.indexOf(next));
        neighbours[index] |= ring[index][k];
        if (next.row < 0 || next.row >= size.rows) edgesRound[0][index] |= 1U << k;
        if (next.column < 0 || next.column >= size.columns) edgesRound[1][index] |= 1U << k;
        if (size.contains(across)) bridged[index] |= only<Bits>(size.indexOf(across));
      }
    }
  }

  Bits emptyOf(const Stones<Bits>& stones) const { return all & ~(stones[0] | stones[1]); }

  Stones<Bits> stonesOf(const Board& board) const {
    Stones<Bits> stones{};
    for (int index = 0; index < size.cells(); ++index)
      if (board.values()[index] != Colour::Empty)
        stones[sideOf(board.values()[index])] |= only<Bits>(index);
    return stones;
  }

  std::vector<Cell> cellsOf(Bits set) const {
    std::vector<Cell> cells;
    for (const int index : each(set)) cells.push_back(size.cellAt(index));
    return cells;
  }

  /// After half a turn, which leaves the game the same.
  Bits turned(Bits set) const {
    Bits image{};
    for (const int index : each(set)) image |= only<Bits>(size.cells() - 1 - index);
    return image;
  }

  bool isSymmetric(const Stones<Bits>& stones) const {
    return stones[0] == turned(stones[0]) && stones[1] == turned(stones[1]);
  }

  /// Which of the six cells round this one are in the set.
  unsigned ringOf(int cell, Bits set) const {
    unsigned found = 0;
    for (unsigned k = 0; k < 6; ++k) found |= (any(ring[cell][k] & set) ? 1U : 0U) << k;
    return found;
  }

  Size size;
  Bits all{};
  /// For each side, the cells along its two edges.
  std::array<std::array<Bits, 2>, 2> edges{};
  std::array<Bits, kCapacity<Bits>> neighbours{};
  std::array<std::array<Bits, 6>, kCapacity<Bits>> ring{};
  /// For each side and cell, the places round the cell that are in that side's edges.
  std::array<std::array<unsigned, kCapacity<Bits>>, 2> edgesRound{};
  /// The cells that share two neighbours with it, without touching it.
  std::array<Bits, kCapacity<Bits>> bridged{};
};

/// One side's stones as groups, each with the empty cells that it touches. The first two are that
/// side's edges, with the stones joined to them.
template <class Bits>
struct Groups {
  Groups(const Geometry<Bits>& geometry, const Stones<Bits>& position, int side)
      : stones(position[side]) {
    const Bits empty = geometry.emptyOf(position);
    Bits left = stones;
    const auto gather = [&](Bits reach) {
      while (any(reach & left)) {
        const int stone = lowest(reach & left);
        groupAt[stone] = static_cast<std::uint8_t>(size);
        left &= ~only<Bits>(stone);
        reach |= geometry.neighbours[stone];
      }
      liberties[size++] = reach & empty;
    };
    gather(geometry.edges[side][0]);
    joined = any(stones & ~left & geometry.edges[side][1]);
    gather(geometry.edges[side][1]);
    while (any(left)) gather(only<Bits>(lowest(left)));
  }

  /// No more than half of a board, and its edges, can be separate groups.
  static constexpr int kMost = kCapacity<Bits> / 2 + 2;

  Bits stones;
  std::array<Bits, kMost> liberties;
  /// For each of the stones.
  std::array<std::uint8_t, kCapacity<Bits>> groupAt;
  int size = 0;
  bool joined = false;
};

}  // namespace triptych::hex::solver
