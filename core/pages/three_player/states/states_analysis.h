#pragma once

#include "core/pages/model/page_model.h"
#include "core/pages/three_player/fact_names.h"
#include "core/pages/three_player/states/game_state.h"
#include "core/three_player/exact_game.h"
#include "core/three_player/repeats.h"

namespace triptych {

struct StatesAnalysis : Analysis {
  static constexpr Part kRepeats{"repeats"};
  static constexpr Part kSimulation{"simulation"};

  StatesAnalysis(GameState of, const StatesAnalysis* previous);

  std::uint64_t gamesPlayed() const { return run.soFar().games(); }

  /// Step k is the game by hand after k rounds.
  Facts facts(int step) const override;
  Parts missing() const override {
    return partsWhere({{kRepeats, !repeats}, {kSimulation, !run.isComplete()}});
  }
  void compute(Part part, const Reporter& reporter) override;
  std::any frozenState(const Parts&) const override;

  GameState state;
  /// The start, and the state after each round.
  std::vector<three_player::State> history;
  SimulationRun run;
  std::shared_ptr<const three_player::ExactGame> exact;
  std::shared_ptr<const three_player::Repeats> repeats;
};

const PageModel& statesModel();

}  // namespace triptych
