#pragma once

#include <optional>

#include "ui/hats/hats_state.h"

namespace triptych::ui {

/// With a second strategy to compare, as the part "pinned".
struct DiagramState : HatsState {
  std::optional<StrategyState> pinned = {};

  Json toJson() const {
    Json json = HatsState::toJson();
    json["pinned"] = pinned ? pinned->toJson() : Json();
    return json;
  }
  static DiagramState read(const Field& state) {
    DiagramState read{HatsState::read(state)};
    if (const auto pinned = state.find("pinned")) read.pinned = StrategyState::read(*pinned);
    return read;
  }
};

}  // namespace triptych::ui
