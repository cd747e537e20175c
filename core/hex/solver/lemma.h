#pragma once

// Proofs taken apart, so that each region of the board is searched only once.
//
// A proof often has a group that every chain must use or touch. It is then two proofs end to end.
// Until a chain first touches the group it stays in the near half, so a loser who could cut that
// half by playing only there would cut the whole. Each half therefore holds alone, and is a LEMMA:
// an edge template, a ladder escape or the like, which the search has found for itself.
//
// H-search is given the lemmas that hold in a position, and joins them to whatever lies beyond
// their ends. Without them, each move in one region would mean searching the others again.

#include "core/hex/solver/proof.h"

namespace triptych::hex::solver {

/// The stones join the two ends, even if the opponent moves first in the carrier.
template <class Bits>
struct Lemma : Proof<Bits> {
  /// Each is some of the stones, which are joined to each other, if only by the edge at the other
  /// end. An empty set stands for the first or the second edge.
  std::array<Bits, 2> ends{};

  bool operator==(const Lemma&) const = default;
};

/// The pieces that have a carrier. There are none if the proof does not come apart.
template <class Bits>
std::vector<Lemma<Bits>> lemmasIn(const Geometry<Bits>& geometry, const Proof<Bits>& proof,
                                  int winner);

}  // namespace triptych::hex::solver
