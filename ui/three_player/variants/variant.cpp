#include "ui/three_player/variants/variant.h"

#include "core/three_player/five_players.h"

namespace triptych::ui {

using namespace three_player;

Json Variant::toJson() const {
  return {{"variant",
           {{"players", rules.players},
            {"odds", formatOdds(rules)},
            {"simulation", simulation.toJson()},
            {"varied", varied + 1},
            {"stopped", stopped}}}};
}

Variant Variant::read(const Field& state) {
  const Field part = state["variant"];
  const int players = part["players"].integer(3, kMostPlayers);
  Variant read{{players},
               SimulationState::read(part["simulation"]),
               part["varied"].integer(1, players) - 1,
               part["stopped"].flag()};
  if (!read.simulation.games) part["simulation"]["games"].refuse("must be a number");
  std::vector<std::string> entries;
  for (const Field& entry : part["odds"].items(kMostPlayers * kMostPlayers)) {
    entries.push_back(entry.text());
    read.rules = entry.parsed([&](const std::string&) { return withOdds({players}, entries); });
  }
  return read;
}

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
  solution.chances = chain.lengthChances(rules, longest);
  if (!rules.isFair())
    solution.fairChances = chain.lengthChances({rules.players}, std::min(longest, 400));
  return solution;
}

StrengthCurve strengthCurve(const Variant& variant, const std::stop_token& stop) {
  Rules rules = variant.rules;
  const auto chain = rules.players <= 4 ? std::optional(Chain(rules)) : std::nullopt;
  StrengthCurve curve;
  if (!chain && variant.stopped) return curve;
  for (int percent = chain ? 10 : 20; percent <= (chain ? 90 : 80) && !stop.stop_requested();
       percent += chain ? 2 : 5) {
    for (int other = 0; other < rules.players; ++other)
      if (other != variant.varied) rules.setChance(variant.varied, other, fraction(percent, 100));
    const double x = percent;
    if (chain) {
      curve.means.append({x, chain->approximateMean(rules)});
    } else if (const auto lengths =
                   playGames(rules, variant.simulation.seed, 0, 2000, 1,
                             [&](std::uint64_t) { return !stop.stop_requested(); })) {
      curve.means.append({x, lengths->mean()});
      curve.upper.append({x, lengths->mean() + *lengths->margin95()});
      curve.lower.append({x, lengths->mean() - *lengths->margin95()});
    }
  }
  return curve;
}

}  // namespace triptych::ui
