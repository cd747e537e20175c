#pragma once

#include <functional>
#include <memory>
#include <stop_token>

#include "ui/three_player/game_state.h"

namespace triptych::ui {

/// A simulation on its way to the count that a state asks for. Copies share the games played.
class SimulationRun {
 public:
  /// Carries on from `previous` if that is a beginning of the same run. A short run is done at
  /// once.
  SimulationRun(const SimulationState& wanted, const SimulationRun* previous);

  const three_player::Simulation& soFar() const { return *simulation_; }
  bool isComplete() const { return simulation_->games() == goal_; }
  /// Publishes about fifteen times a second, and at the end.
  void carryOn(const std::stop_token& stop,
               const std::function<void(SimulationRun)>& publish) const;

 private:
  bool endless_;
  std::uint64_t goal_;
  std::shared_ptr<const three_player::Simulation> simulation_;
};

}  // namespace triptych::ui
