#pragma once

// Cells that can be coloured, and moves that can be skipped, without changing who wins.
//
// In a side's graph, two empty cells are adjacent if they touch or both touch one of its groups. A
// cell whose neighbours there are all adjacent to each other is on no shortest chain, however the
// board is filled. Its colour never matters: it is DEAD, and stays so.
//
// A cell is VULNERABLE to a side if one stone of that side would make it dead. If each of two cells
// is vulnerable to a stone on the other, they are CAPTURED: that side answers either with the
// other, so it may as well have both.
//
// A side need not play a cell that is vulnerable to its opponent. If that won, it would also win
// with the cell and the answer both given to the opponent, by some other move. Repeating this ends
// at a move that is not vulnerable, or shows that passing wins, and then any move does.
//
// A move is DOMINATED by one that would kill or capture its cell. The search needs no rule for
// that: it plays the better move in the filled position, and a refutation there cannot use the
// other's cell.

#include "core/hex/solver/geometry.h"

namespace triptych::hex::solver {

template <class Bits>
struct Filled {
  /// With the dead and captured cells coloured.
  Stones<Bits> stones;
  Bits dead{};
  /// These two are by the side that gains.
  std::array<Bits, 2> captured{};
  std::array<Bits, 2> vulnerable{};
  /// The side that has a chain, or −1.
  int winner = -1;
};

template <class Bits>
Filled<Bits> fillIn(const Geometry<Bits>& geometry, const Stones<Bits>& stones);

/// A cell with which `side` answers each of these vulnerable ones, from `preferred` if it can be.
template <class Bits>
Bits answersTo(const Geometry<Bits>& geometry, const Stones<Bits>& stones, int side,
               Bits vulnerable, Bits preferred);

}  // namespace triptych::hex::solver
