#pragma once

#include "core/pages/hats/checked_strategy.h"
#include "core/pages/hats/diagram/diagram_state.h"
#include "core/pages/model/page_model.h"

namespace triptych {

struct DiagramAnalysis : Analysis {
  explicit DiagramAnalysis(DiagramState of);

  Facts facts(int step) const override;

  DiagramState state;
  CheckedStrategy checked;
  std::optional<CheckedStrategy> pinned;
};

const PageModel& diagramModel();

}  // namespace triptych
