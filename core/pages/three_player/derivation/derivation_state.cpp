#include "core/pages/three_player/derivation/derivation_state.h"

#include <nlohmann/json.hpp>

namespace triptych {

Json DerivationState::toJson() const {
  return {{"derivation",
           {{"target", toText(target)}, {"first", toText(pair[0])}, {"second", toText(pair[1])}}}};
}

DerivationState DerivationState::read(const Field& state) {
  const auto at = [&](const char* key) {
    return state["derivation"][key].parsed(three_player::parseState);
  };
  return {at("target"), {at("first"), at("second")}};
}

}  // namespace triptych
