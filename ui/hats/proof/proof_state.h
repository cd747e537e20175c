#pragma once

#include "ui/hats/hats_state.h"

namespace triptych::ui {

/// Two players who see each other. A has two colours, and B as many as A's table has entries.
struct PairGame {
  /// What each says, from 0, for each colour of the other's hat.
  std::vector<int> ofA;
  std::vector<int> ofB;

  int colours() const { return static_cast<int>(ofA.size()); }
};

/// With the tables of the two-player games, as the part "pairs".
struct ProofState : HatsState {
  std::array<PairGame, 2> pairs{{{{0, 1}, {1, 0}}, {{0, 1, 0}, {1, 0}}}};

  Json toJson() const;
  static ProofState read(const Field& state);
};

}  // namespace triptych::ui
