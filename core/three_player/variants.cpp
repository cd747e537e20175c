#include "core/three_player/variants.h"

#include <algorithm>
#include <cmath>

#include "core/three_player/five_players.h"
#include "core/three_player/simulation.h"

namespace triptych::three_player {

VariantSolution solveVariant(const Rules& rules, const std::stop_token& stop) {
  VariantSolution solution;
  if (rules.players == 5) {
    if (rules.isFair()) solution.mean = meanForFive(stop);
    (rules.isFair() ? solution.chances : solution.fairChances) = lengthChancesForFive(160, stop);
  }
  if (rules.players > 4) return solution;

  const Chain chain(rules);
  solution.exact = chain.momentsFromStart(rules, stop);
  if (!solution.exact) return solution;
  solution.mean = toDouble(solution.exact->mean);
  const double reach = *solution.mean + 4 * std::sqrt(toDouble(solution.exact->variance));
  const auto longest = static_cast<int>(std::min(reach, 5000.0));
  solution.chances = chain.lengthChances(rules, longest, stop);
  if (!rules.isFair())
    solution.fairChances = chain.lengthChances({rules.players}, std::min(longest, 400), stop);
  return solution;
}

StrengthCurve strengthCurve(Rules rules, int varied, Seed seed, const std::stop_token& stop) {
  constexpr std::uint64_t kGames = 2000;
  const auto chain = rules.players <= 4 ? std::optional(Chain(rules)) : std::nullopt;
  const Pulse goOn = [&](std::uint64_t) { return !stop.stop_requested(); };
  StrengthCurve curve;
  for (int percent = chain ? 10 : 20; percent <= (chain ? 90 : 80) && !stop.stop_requested();
       percent += chain ? 2 : 5) {
    for (int other = 0; other < rules.players; ++other)
      if (other != varied) rules.setChance(varied, other, fraction(percent, 100));
    if (chain) {
      curve.push_back({percent, chain->approximateMean(rules)});
    } else if (const auto lengths = playGames(rules, seed, 0, kGames, 1, goOn)) {
      curve.push_back({percent, lengths->mean(), lengths->margin95()});
    }
  }
  return curve;
}

// A game waits for its least likely result, and each pair has its share of the rounds.
double roughMeanLength(const Rules& rules) {
  double meetings = 2;
  for (const auto& [pair, chance] : rules.odds)
    meetings = std::max({meetings, 1 / toDouble(chance), 1 / toDouble(1 - chance)});
  return meetings * rules.players * (rules.players - 1) / 2;
}

}  // namespace triptych::three_player
