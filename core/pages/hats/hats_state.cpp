#include "core/pages/hats/hats_state.h"

#include <nlohmann/json.hpp>

namespace triptych {

using namespace hats;

Colouring HatsState::colouring() const {
  Colouring hats(strategy.players);
  for (std::size_t seat = 0; seat < hats.size(); ++seat) hats[seat] = worn[seat % worn.size()];
  return hats;
}

void HatsState::setHat(Player player, Hat hat) {
  worn = colouring();
  worn[player.index] = hat;
}

void HatsState::deal() {
  const RandomSequence random(++deals);
  worn.resize(strategy.players);
  for (std::size_t seat = 0; seat < worn.size(); ++seat) worn[seat] = kHats[random.below(3, seat)];
}

Json HatsState::toJson() const {
  Json json = strategy.toJson();
  json["hats"] = {{"worn", Json::array()}, {"deals", deals}};
  for (const Hat hat : worn) json["hats"]["worn"].push_back(number(hat));
  return json;
}

HatsState HatsState::read(const Field& state) {
  const Field part = state["hats"];
  HatsState read{StrategyState::read(state), {}, part["deals"].count()};
  for (const Field& hat : part["worn"].items(kMostPlayersShown))
    read.worn.push_back(kHats[hat.integer(1, 3) - 1]);
  if (read.worn.empty()) part["worn"].refuse("must have at least one hat");
  return read;
}

}  // namespace triptych
