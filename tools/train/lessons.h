#pragma once

#include "core/hex/solver/guide.h"

namespace triptych::train {

/// What a search found out about a position.
struct Lesson {
  hex::solver::Features features;
  /// The place of the best move among the features' moves, or −1 if that is not clear.
  int bestMove;
  /// That the mover wins: 0 or 1 if it was proved, and otherwise what the search came to expect.
  float chance;
  bool isProved;
  /// The logarithm of the positions that were searched for it.
  float work;
};

/// Solves exercises with this guide, and samples the proofs until there are enough.
std::vector<Lesson> gatherLessons(const hex::solver::Guide& guide, std::size_t wanted, Seed seed);

}  // namespace triptych::train
