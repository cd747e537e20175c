#pragma once

#include "core/pages/hats/strategy_state.h"

namespace triptych {

/// The shared strategy, and the hats that its players wear.
struct HatsState {
  StrategyState strategy;
  /// Repeated or cut to the number of players, so that changing N loses nothing.
  hats::Colouring worn{hats::Hat::Green,  hats::Hat::Purple, hats::Hat::Orange,
                       hats::Hat::Orange, hats::Hat::Green,  hats::Hat::Orange};
  Seed deals = 0;

  hats::Colouring colouring() const;
  void setHat(hats::Player player, hats::Hat hat);
  void deal();

  /// As a page's state, with the parts "strategy" and "hats".
  Json toJson() const;
  static HatsState read(const Field& state);
};

}  // namespace triptych
