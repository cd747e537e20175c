#pragma once

#include "core/three_player/state.h"
#include "ui/kit/json.h"

namespace triptych::ui {

/// As a page's state, with the one part "derivation".
struct DerivationState {
  /// Whose value is derived, and where the recursion starts.
  three_player::State target = {};
  /// To be compared.
  std::array<three_player::State, 2> pair{three_player::parseState("111001|13"),
                                          three_player::parseState("011101|23")};

  Json toJson() const {
    return {
        {"derivation",
         {{"target", toText(target)}, {"first", toText(pair[0])}, {"second", toText(pair[1])}}}};
  }
  static DerivationState read(const Field& state) {
    const auto at = [&](const char* key) {
      return state["derivation"][key].parsed(three_player::parseState);
    };
    return {at("target"), {at("first"), at("second")}};
  }
};

}  // namespace triptych::ui
