#pragma once

#include "core/hex/play/stealing.h"
#include "core/pages/hex/running_census.h"
#include "core/pages/hex/small_boards/openings.h"
#include "core/pages/model/page_model.h"

namespace triptych {

struct SmallBoardsAnalysis : Analysis {
  static constexpr Part kCensus{"census"};
  static constexpr Part kStealing{"stealing"};
  static constexpr Part kOpenings{"openings"};

  SmallBoardsAnalysis(SmallBoardsState of, const SmallBoardsAnalysis* previous);

  Facts facts(int step) const override;
  Parts missing() const override {
    return partsWhere({{kCensus, !census.isComplete()},
                       {kStealing, !stolenGame},
                       {kOpenings, !openings.isComplete()}});
  }
  void compute(Part part, const Reporter& reporter) override;

  SmallBoardsState state;
  RunningCensus census;
  /// With a weak level of the opponent as the claimed strategy.
  std::shared_ptr<const std::vector<hex::StolenStep>> stolenGame;
  Openings openings;
};

const PageModel& smallBoardsModel();

}  // namespace triptych
