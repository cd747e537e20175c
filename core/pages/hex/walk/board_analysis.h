#pragma once

#include "core/pages/hex/board_facts.h"
#include "core/pages/hex/board_state.h"
#include "core/pages/model/page_model.h"

namespace triptych {

struct BoardAnalysis : Analysis {
  static constexpr Part kWalk{"walk"};

  BoardAnalysis(BoardState of, const BoardAnalysis* previous);

  Facts facts(int step) const override;
  Parts missing() const override { return partsWhere({{kWalk, !isCurrent}}); }
  void compute(Part part, const Reporter& reporter) override;

  BoardState state;
  /// Until it is current, that of the previous board of this size, or null.
  std::shared_ptr<const hex::WalkAnalysis> walk;
  bool isCurrent = false;
};

const PageModel& walkModel();

}  // namespace triptych
