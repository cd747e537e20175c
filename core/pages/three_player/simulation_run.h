#pragma once

#include <functional>
#include <memory>
#include <stop_token>

#include "core/common/json.h"
#include "core/pages/model/analysis.h"
#include "core/three_player/simulation.h"

namespace triptych {

/// How many games of which seed are to be simulated.
struct SimulationState {
  Seed seed = 1;
  /// Nothing means without end.
  std::optional<std::uint64_t> games = 1000;

  Json toJson() const;
  static SimulationState read(const Field& part);
};

/// A simulation on its way to the count that a state asks for. Copies share the games played.
class SimulationRun {
 public:
  /// Carries on from `previous` if that is a beginning of the same run. A short run of the plain
  /// game is done at once.
  SimulationRun(const three_player::Rules& rules, const SimulationState& wanted,
                const SimulationRun* previous);

  const three_player::Simulation& soFar() const { return *simulation_; }
  bool isComplete() const { return simulation_->games() == goal_; }
  /// Of games that are still being played.
  std::uint64_t roundsUnderWay() const { return roundsUnderWay_; }

  /// Publishes about fifteen times a second. It can stop in the middle of a game.
  void carryOn(const Reporter& reporter);

 private:
  bool endless_;
  std::uint64_t goal_;
  std::uint64_t roundsUnderWay_ = 0;
  std::shared_ptr<const three_player::Simulation> simulation_;
};

}  // namespace triptych
