#include "core/pages/hats/diagram/diagram_state.h"

#include <nlohmann/json.hpp>

namespace triptych {

Json DiagramState::toJson() const {
  Json json = HatsState::toJson();
  json["pinned"] = pinned ? pinned->toJson() : Json();
  return json;
}

DiagramState DiagramState::read(const Field& state) {
  DiagramState read{HatsState::read(state)};
  if (const auto pinned = state.find("pinned")) read.pinned = StrategyState::read(*pinned);
  return read;
}

}  // namespace triptych
