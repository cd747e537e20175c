#include "core/pages/three_player/variants/variant.h"

#include <nlohmann/json.hpp>

namespace triptych {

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

}  // namespace triptych
