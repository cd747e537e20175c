#pragma once

#include "core/pages/model/page_model.h"
#include "core/pages/three_player/derivation/derivation_state.h"
#include "core/pages/three_player/fact_names.h"
#include "core/three_player/derivation.h"
#include "core/three_player/state_space.h"

namespace triptych {

struct DerivationAnalysis : Analysis {
  explicit DerivationAnalysis(DerivationState of);

  Facts facts(int step) const override;

  DerivationState state;
  three_player::Derivation derivation;
  three_player::CallTree calls;
  /// One that turns the first state of the pair into the second.
  std::optional<three_player::Renaming> renaming;
};

const PageModel& derivationModel();

}  // namespace triptych
