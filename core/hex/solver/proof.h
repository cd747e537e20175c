#pragma once

// A proof says more than who wins one position. It names the winner's stones that it uses, and its
// CARRIER: the empty cells in which the winner plays. The winner would win even if every other cell
// were the loser's. A stone never hurts its owner, so the proof holds in any position in which the
// winner has those stones and the loser has nothing in the carrier.

#include "core/hex/solver/geometry.h"

namespace triptych::hex::solver {

template <class Bits>
struct Proof {
  Bits stones{};
  Bits carrier{};

  bool operator==(const Proof&) const = default;
};

/// Drops each stone whose neighbours in the proof are joined to each other without it. A group in
/// `ends` takes the place of that edge, and keeps at least one stone.
template <class Bits>
Bits neededStones(const Geometry<Bits>& geometry, Bits stones, Bits carrier, int winner,
                  const std::array<Bits, 2>& ends = {});

}  // namespace triptych::hex::solver
