#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/common/random.h"
#include "core/common/statistics.h"
#include "core/three_player/state.h"

namespace triptych::three_player {

inline constexpr std::uint64_t kMostGames = 1'000'000'000'000'000;

/// The winner of a round of a game, both counted from 0, played with this seed's coins.
Player winnerByCoin(Seed seed, std::uint64_t game, int round, State state);

/// The lengths of the games numbered from `first` up to `last`, each as `winnerByCoin` plays it.
Histogram playGames(Seed seed, std::uint64_t first, std::uint64_t last, int threads = 1);

struct RunningMean {
  std::uint64_t games = 0;
  double mean = 0;
  /// Half the width of the 95% interval.
  std::optional<double> margin;

  bool operator==(const RunningMean&) const = default;
};

/// The first games of a seed. However it is advanced, the same count gives the same simulation.
class Simulation {
 public:
  explicit Simulation(Seed seed) : seed_(seed) {}

  /// Plays on until `total` games are done.
  void advanceTo(std::uint64_t total, int threads = 1);

  Seed seed() const { return seed_; }
  std::uint64_t games() const { return lengths_.size(); }
  const Histogram& lengths() const { return lengths_; }
  /// The mean after each early game, then at steps of 2%, and now: under 2,000 points in all.
  std::vector<RunningMean> history() const;

 private:
  RunningMean now() const;

  Seed seed_;
  Histogram lengths_;
  std::vector<RunningMean> checkpoints_;
};

}  // namespace triptych::three_player
