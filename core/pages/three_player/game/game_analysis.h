#pragma once

#include "core/pages/model/page_model.h"
#include "core/pages/three_player/states/game_state.h"

namespace triptych {

/// One game played by hand. Step k is the game after k rounds.
struct GameAnalysis : Analysis {
  explicit GameAnalysis(GameState of) : state(std::move(of)), history(state.history()) {}

  Facts facts(int step) const override;

  GameState state;
  /// The start, and the state after each round.
  std::vector<three_player::State> history;
};

/// How far such a game has got.
Facts progressFacts(const std::vector<three_player::State>& history, int step);

const PageModel& gameModel();

}  // namespace triptych
