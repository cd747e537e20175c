#pragma once

#include <vector>

#include "core/common/exact.h"
#include "core/three_player/state.h"

namespace triptych::three_player {

/// The number of rounds still to play from each state of the fair game.
struct Solution {
  /// The paper's f(S).
  PerState<Fraction> mean;
  PerState<Fraction> variance;
};

Solution solve();

/// The chance that a game from `start` takes exactly 0, 1, …, `longest` rounds.
std::vector<Fraction> lengthDistribution(State start, int longest);

}  // namespace triptych::three_player
