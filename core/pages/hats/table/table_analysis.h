#pragma once

#include "core/pages/hats/checked_strategy.h"
#include "core/pages/hats/hats_state.h"
#include "core/pages/model/page_model.h"

namespace triptych {

struct TableAnalysis : Analysis {
  explicit TableAnalysis(HatsState of) : state(std::move(of)), checked(state.strategy.strategy()) {}

  Facts facts(int step) const override;

  /// The state with hats that defeat its strategy. Asking again gives others, if there are any.
  /// Nothing if the strategy wins.
  std::optional<HatsState> withNextDefeat() const;

  HatsState state;
  CheckedStrategy checked;
};

const PageModel& tableModel();

}  // namespace triptych
