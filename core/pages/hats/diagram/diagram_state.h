#pragma once

#include "core/pages/hats/hats_state.h"

namespace triptych {

/// With a second strategy to compare, as the part "pinned".
struct DiagramState : HatsState {
  std::optional<StrategyState> pinned = {};

  Json toJson() const;
  static DiagramState read(const Field& state);
};

}  // namespace triptych
