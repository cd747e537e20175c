#pragma once

#include "core/common/json.h"
#include "core/three_player/state.h"

namespace triptych {

/// As a page's state, with the one part "derivation".
struct DerivationState {
  /// Whose value is derived, and where the recursion starts.
  three_player::State target = {};
  /// To be compared.
  std::array<three_player::State, 2> pair{three_player::parseState("111001|13"),
                                          three_player::parseState("011101|23")};

  bool withUnreachable = true;

  Json toJson() const;
  static DerivationState read(const Field& state);
};

}  // namespace triptych
