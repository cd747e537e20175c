#include "core/pages/three_player/derivation/derivation_state.h"

#include <nlohmann/json.hpp>

namespace triptych {

Json DerivationState::toJson() const {
  Json json{
      {"derivation",
       {{"target", toText(target)}, {"first", toText(pair[0])}, {"second", toText(pair[1])}}}};
  if (!withUnreachable) json["derivation"]["unreachable"] = false;
  return json;
}

DerivationState DerivationState::read(const Field& state) {
  const auto at = [&](const char* key) {
    return state["derivation"][key].parsed(three_player::parseState);
  };
  const auto unreachable = state["derivation"].find("unreachable");
  return {at("target"), {at("first"), at("second")}, !unreachable || unreachable->flag()};
}

}  // namespace triptych
