#include "core/three_player/repeats.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/three_player/exact_game.h"

namespace triptych::three_player {

Repeats::Repeats(Seed seed, int count) {
  for (std::uint64_t first = 0; std::ssize(runs) < count; first += kGames) {
    const Histogram lengths = *playGames({}, seed, first, first + kGames);
    runs.push_back({kGames, lengths.mean(), lengths.margin95()});
  }
}

double Repeats::truth() {
  static const double kTruth = toDouble(fairSolution().mean[{}]);
  return kTruth;
}

double Repeats::standardError() {
  return std::sqrt(toDouble(fairSolution().variance[{}]) / kGames);
}

double Repeats::densityAt(double mean) {
  const double z = (mean - truth()) / standardError();
  return std::exp(-z * z / 2) / (standardError() * std::sqrt(2 * std::numbers::pi));
}

bool Repeats::covers(const RunningMean& run) {
  return std::abs(run.mean - truth()) <= *run.margin;
}

std::size_t Repeats::covering() const {
  return std::ranges::count_if(runs, covers);
}

}  // namespace triptych::three_player
