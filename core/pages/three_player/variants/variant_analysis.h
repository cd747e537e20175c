#pragma once

#include "core/pages/model/page_model.h"
#include "core/pages/three_player/fact_names.h"
#include "core/pages/three_player/variants/variant.h"
#include "core/three_player/variants.h"

namespace triptych {

struct VariantAnalysis : Analysis {
  static constexpr Part kSolution{"solution"};
  static constexpr Part kCurve{"curve"};
  static constexpr Part kSimulation{"simulation"};

  VariantAnalysis(Variant of, const VariantAnalysis* previous);

  std::uint64_t gamesPlayed() const { return run.soFar().games(); }

  Facts facts(int step) const override;
  Parts missing() const override;
  void compute(Part part, const Reporter& reporter) override;
  /// Games that would take minutes to years count as endless.
  std::any frozenState(const Parts&) const override;

  Variant state;
  SimulationRun run;
  std::shared_ptr<const three_player::VariantSolution> solution;
  std::shared_ptr<const three_player::StrengthCurve> curve;
};

const PageModel& variantsModel();

}  // namespace triptych
