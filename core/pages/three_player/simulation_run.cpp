#include "core/pages/three_player/simulation_run.h"

#include <nlohmann/json.hpp>

#include <chrono>
#include <condition_variable>
#include <mutex>

#include "core/common/parallel.h"

namespace triptych {

using namespace three_player;

namespace {

using Clock = std::chrono::steady_clock;
constexpr std::chrono::milliseconds kPause(66);
// A few milliseconds of the plain game.
constexpr std::uint64_t kBatch = 100'000;

void waitUntil(Clock::time_point time, const std::stop_token& stop) {
  std::mutex mutex;
  std::unique_lock lock(mutex);
  std::condition_variable_any().wait_until(lock, stop, time, [] { return false; });
}

}  // namespace

Json SimulationState::toJson() const {
  return {{"seed", seed}, {"games", countOrEndless(games)}};
}

SimulationState SimulationState::read(const Field& part) {
  return {part["seed"].count(), part["games"].countOrEndless(kMostGames)};
}

SimulationRun::SimulationRun(const Rules& rules, const SimulationState& wanted,
                             const SimulationRun* previous)
    : endless_(!wanted.games), goal_(wanted.games.value_or(kMostGames)) {
  const bool continues = previous != nullptr && previous->soFar().seed() == wanted.seed &&
                         previous->soFar().rules() == rules && previous->soFar().games() <= goal_;
  simulation_ =
      continues ? previous->simulation_ : std::make_shared<Simulation>(rules, wanted.seed);
  if (isComplete() || !rules.isPlain() || goal_ - simulation_->games() > kBatch) return;
  Simulation finished = *simulation_;
  finished.advanceTo(goal_);
  simulation_ = std::make_shared<Simulation>(std::move(finished));
}

void SimulationRun::carryOn(const Reporter& reporter) {
  const int threads = spareCores();
  Simulation simulation = *simulation_;

  Clock::time_point due;
  const Pulse pulse = [&](std::uint64_t rounds) {
    roundsUnderWay_ += rounds;
    if (Clock::now() > due + kPause) {
      due = Clock::now();
      reporter.publish();
    }
    return !reporter.isStopped();
  };
  while (simulation.games() < goal_ && !reporter.isStopped()) {
    due = Clock::now() + kPause;
    const Clock::time_point turnEnds = due;
    // An endless run is for watching, so it grows evenly along the logarithmic axis.
    const std::uint64_t allowed =
        endless_ ? std::min(goal_, simulation.games() + 1 + simulation.games() / 10) : goal_;
    while (simulation.games() < allowed && Clock::now() < turnEnds && !reporter.isStopped()) {
      const std::uint64_t batch = std::min(1 + simulation.games() / 50, 5 * kBatch * threads);
      simulation.advanceTo(std::min(allowed, simulation.games() + batch), threads, pulse);
      roundsUnderWay_ = 0;
    }
    simulation_ = std::make_shared<Simulation>(simulation);
    reporter.publish();
    if (endless_) waitUntil(turnEnds, reporter.stop);
  }
}

}  // namespace triptych
