#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "core/common/random.h"
#include "core/common/statistics.h"
#include "core/three_player/rules.h"
#include "core/three_player/state.h"

namespace triptych::three_player {

inline constexpr std::uint64_t kMostGames = 1'000'000'000'000'000;

/// The winner of a round of a game, both counted from 0, played with this seed's coins.
Player winnerByCoin(Seed seed, std::uint64_t game, int round, State state);

/// Hears that about a million more rounds have been played, and returns whether to go on. It is
/// called from any thread, but from one at a time.
using Pulse = std::function<bool(std::uint64_t rounds)>;

/// The lengths of the games numbered from `first` up to `last`. The plain game is played as by
/// `winnerByCoin`, and too fast to need the pulse. Nothing if the pulse says stop.
std::optional<Histogram> playGames(const Rules& rules, Seed seed, std::uint64_t first,
                                   std::uint64_t last, int threads = 1, const Pulse& pulse = {});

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
  /// Of the plain game, this many are also followed move by move.
  static constexpr std::uint64_t kMostTraced = 2'000'000;

  Simulation(Rules rules, Seed seed) : rules_(std::move(rules)), seed_(seed) {}

  /// Plays on until `total` games are done, or the pulse says stop.
  void advanceTo(std::uint64_t total, int threads = 1, const Pulse& pulse = {});

  const Rules& rules() const { return rules_; }

  Seed seed() const { return seed_; }
  std::uint64_t games() const { return lengths_.size(); }
  const Histogram& lengths() const { return lengths_; }
  std::uint64_t gamesTraced() const { return std::min(games(), kMostTraced); }
  /// In the games traced. `side` is as in `successors`.
  std::uint64_t timesTaken(State from, int side) const { return moves_[from][side]; }
  /// The mean after each early game, then at steps of 2%, and now: under 2,000 points in all.
  std::vector<RunningMean> history() const;

 private:
  RunningMean now() const;
  void trace(std::uint64_t game);

  Rules rules_;
  Seed seed_;
  PerState<std::array<std::uint32_t, 2>> moves_;
  Histogram lengths_;
  std::vector<RunningMean> checkpoints_;
};

}  // namespace triptych::three_player
