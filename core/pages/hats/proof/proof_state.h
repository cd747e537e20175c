#pragma once

#include "core/hats/pair_game.h"
#include "core/pages/hats/hats_state.h"

namespace triptych {

/// With the tables of the two-player games, as the part "pairs".
struct ProofState : HatsState {
  std::array<hats::PairGame, 2> pairs{{{{0, 1}, {1, 0}}, {{0, 1, 0}, {1, 0}}}};

  Json toJson() const;
  static ProofState read(const Field& state);
};

}  // namespace triptych
