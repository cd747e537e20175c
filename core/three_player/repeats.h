#pragma once

// The paper's experiment of 1,000 fair games, done many times over.

#include "core/three_player/simulation.h"

namespace triptych::three_player {

struct Repeats {
  static constexpr int kGames = 1000;
  /// As the paper prints it. A mean of 1,000 whole numbers could have only three decimals.
  static constexpr double kPapersMean = 12.4287;

  Repeats(Seed seed, int count);

  /// The exact mean, and the exact standard error of one run.
  static double truth();
  static double standardError();
  /// The normal approximation to the density of a run's mean.
  static double densityAt(double mean);
  static bool covers(const RunningMean& run);

  std::size_t covering() const;

  std::vector<RunningMean> runs;
};

}  // namespace triptych::three_player
