#pragma once

#include <vector>

#include "core/three_player/solution.h"

namespace triptych::three_player {

/// The fair game's solution, worked out once.
const Solution& fairSolution();

/// The exact answers for games from one state.
struct ExactGame {
  explicit ExactGame(State from);

  State start;
  /// Of each length up to 60.
  std::vector<double> chances;
  int median = 0;
  /// The chance of more than `kLongGame` rounds.
  Fraction tail;
  PerState<Fraction> visits;

  static constexpr int kLongGame = 30;
};

}  // namespace triptych::three_player
