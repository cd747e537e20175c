#pragma once

#include "core/hex/solver/geometry.h"

namespace triptych::hex::solver {

/// The empty cells of a position, numbered afresh from 0. Once no more than 64 are left, a set of
/// them is one word, however large the board.
template <class Set>
struct Arena {
  template <class Bits>
  Arena(const Geometry<Bits>& geometry, Bits empty) {
    for (const int cell : each(empty)) {
      all |= only<Set>(size);
      places[cell] = static_cast<std::uint8_t>(size);
      cells[size++] = static_cast<std::uint8_t>(cell);
    }
    for (int place = 0; place < size; ++place)
      neighbours[place] = pack(geometry.neighbours[cells[place]] & empty);
    for (int place = 0; place < size; ++place)
      for (const int far : each(pack(geometry.bridged[cells[place]] & empty)))
        if (any(withoutLowest(neighbours[place] & neighbours[far])))
          bridged[place] |= only<Set>(far);
  }

  template <class Bits>
  Set pack(Bits empties) const {
    Set set{};
    for (const int cell : each(empties)) set |= only<Set>(places[cell]);
    return set;
  }

  template <class Bits>
  Bits unpack(Set set) const {
    Bits bits{};
    for (const int place : each(set)) bits |= only<Bits>(cells[place]);
    return bits;
  }

  int size = 0;
  Set all{};
  /// The board's number for each place, and the reverse.
  std::array<std::uint8_t, kCapacity<Set>> cells{};
  std::array<std::uint8_t, kCapacity<Wide>> places{};
  std::array<Set, kCapacity<Set>> neighbours{};
  /// Across a bridge whose two cells are empty.
  std::array<Set, kCapacity<Set>> bridged{};
};

}  // namespace triptych::hex::solver
