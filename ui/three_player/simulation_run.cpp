#include "ui/three_player/simulation_run.h"

#include <chrono>
#include <condition_variable>

#include "core/common/parallel.h"

namespace triptych::ui {

using namespace three_player;

namespace {

using Clock = std::chrono::steady_clock;

// About a millisecond's work.
constexpr std::uint64_t kBatch = 300'000;

void waitUntil(Clock::time_point time, const std::stop_token& stop) {
  std::mutex mutex;
  std::unique_lock lock(mutex);
  std::condition_variable_any().wait_until(lock, stop, time, [] { return false; });
}

}  // namespace

SimulationRun::SimulationRun(const SimulationState& wanted, const SimulationRun* previous)
    : endless_(!wanted.games), goal_(wanted.games.value_or(kMostGames)) {
  const bool continues = previous != nullptr && previous->soFar().seed() == wanted.seed &&
                         previous->soFar().games() <= goal_;
  simulation_ = continues ? previous->simulation_ : std::make_shared<Simulation>(wanted.seed);
  if (isComplete() || goal_ - simulation_->games() > kBatch) return;
  Simulation finished = *simulation_;
  finished.advanceTo(goal_);
  simulation_ = std::make_shared<Simulation>(std::move(finished));
}

void SimulationRun::carryOn(const std::stop_token& stop,
                            const std::function<void(SimulationRun)>& publish) const {
  const int threads = std::max(1, availableCores() - 1);  // One is left to the window.
  Simulation simulation = *simulation_;
  while (simulation.games() < goal_ && !stop.stop_requested()) {
    const auto due = Clock::now() + std::chrono::milliseconds(66);
    // An endless run is for watching, so it grows evenly along the logarithmic axis.
    const std::uint64_t allowed =
        endless_ ? std::min(goal_, simulation.games() + 1 + simulation.games() / 10) : goal_;
    while (simulation.games() < allowed && Clock::now() < due && !stop.stop_requested())
      simulation.advanceTo(std::min(allowed, simulation.games() + kBatch * threads), threads);
    SimulationRun further = *this;
    further.simulation_ = std::make_shared<Simulation>(simulation);
    publish(std::move(further));
    if (endless_) waitUntil(due, stop);
  }
}

}  // namespace triptych::ui
