#pragma once

// What the odds and the number of players do to the length of the game.

#include <optional>
#include <stop_token>

#include "core/common/random.h"
#include "core/three_player/chain.h"

namespace triptych::three_player {

/// Whatever can be known of some rules without playing.
struct VariantSolution {
  /// Up to four players.
  std::optional<Moments> exact;
  /// Up to five, if they are equal.
  std::optional<double> mean;
  /// Of each length, under these rules and for as many equal players.
  std::vector<double> chances;
  std::vector<double> fairChances;
};

/// Incomplete if it is stopped.
VariantSolution solveVariant(const Rules& rules, const std::stop_token& stop = {});

/// The mean length to within a small factor, for judging how long a simulation would take.
double roughMeanLength(const Rules& rules);

/// The mean length when one player wins each of her rounds with the same chance.
struct StrengthPoint {
  int percent = 0;
  double mean = 0;
  /// With five players or more it is simulated, and this is half the width of its 95% interval.
  std::optional<double> margin = {};
};

using StrengthCurve = std::vector<StrengthPoint>;

/// Incomplete if it is stopped.
StrengthCurve strengthCurve(Rules rules, int varied, Seed seed, const std::stop_token& stop = {});

}  // namespace triptych::three_player
