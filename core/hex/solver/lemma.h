#pragma once

// Proofs taken apart, so that each region of the board is searched only once.
//
// A proof often runs through a group that every chain must use. It is then two proofs end to end,
// and each half holds alone: if the loser could cut one half by playing only there, that would cut
// the whole. Such a half is a LEMMA. It is an edge template, a ladder escape or the like, which the
// search has found for itself. H-search is given the lemmas that hold in a position, and joins them
// to whatever lies beyond their ends. Without them, each move in one region would mean searching
// the others again.

#include "core/hex/solver/proof.h"

namespace triptych::hex::solver {

/// The stones join the two ends, even if the opponent moves first in the carrier.
template <class Bits>
struct Lemma : Proof<Bits> {
  /// Each is one group of the stones. An empty set stands for the first or the second edge.
  std::array<Bits, 2> ends{};

  bool operator==(const Lemma&) const = default;
};

/// The pieces that have a carrier. There are none if the proof does not come apart.
template <class Bits>
std::vector<Lemma<Bits>> lemmasIn(const Geometry<Bits>& geometry, const Proof<Bits>& proof,
                                  int winner);

}  // namespace triptych::hex::solver
