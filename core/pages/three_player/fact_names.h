#pragma once

#include "core/pages/model/facts.h"

namespace triptych::three_player::fact {

// The names of the three-player pages' facts. docs/facts.md says what each means.

// The length of a game.
inline constexpr auto kPlayers = given<Count>("players");
inline constexpr auto kState = given<Word>("state");
inline constexpr auto kMean = answer<Fraction>("mean");
inline constexpr auto kVariance = answer<Fraction>("variance");
inline constexpr auto kMeanDecimal = answer<Estimate>("mean_decimal");
inline constexpr auto kMedian = answer<Count>("median");
inline constexpr auto kChanceOver30 = answer<Fraction>("chance_over_30");

// A simulation, and the paper's experiment repeated.
inline constexpr auto kGames = given<Count>("games");
inline constexpr auto kSeed = given<Count>("seed");
inline constexpr auto kSampledMean = answer<Estimate>("sampled_mean");
inline constexpr auto kStandardError = answer<Estimate>("standard_error");
inline constexpr auto kRuns = given<Count>("runs");
inline constexpr auto kCoveringRuns = answer<Count>("covering_runs");
inline constexpr auto kPapersMean = answer<Estimate>("papers_mean");

// One game played by hand.
inline constexpr auto kRounds = given<Count>("rounds");
inline constexpr auto kResultsSeen = given<Count>("results_seen");
inline constexpr auto kOver = given<bool>("over");

// The derivation.
inline constexpr auto kSystems = given<Count>("systems");
inline constexpr auto kRecursionEnds = answer<bool>("recursion_ends");
inline constexpr auto kRecursionDepth = answer<Count>("recursion_depth");
inline constexpr auto kCycleRounds = answer<Count>("cycle_rounds");
inline constexpr auto kSymmetric = answer<bool>("symmetric");
inline constexpr auto kFirstMean = answer<Fraction>("first_mean");
inline constexpr auto kSecondMean = answer<Fraction>("second_mean");

}  // namespace triptych::three_player::fact
