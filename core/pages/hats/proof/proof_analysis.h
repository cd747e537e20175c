#pragma once

#include "core/hats/decision.h"
#include "core/pages/hats/proof/proof_state.h"
#include "core/pages/model/page_model.h"

namespace triptych {

struct ProofAnalysis : Analysis {
  static constexpr Part kDecisions{"decisions"};

  explicit ProofAnalysis(ProofState of) : state(std::move(of)) {}

  /// The two-player game is that of two colours at step 0, and that of three after it.
  Facts facts(int step) const override;
  Parts missing() const override { return partsWhere({{kDecisions, !decisions}}); }
  void compute(Part, const Reporter& reporter) override {
    decisions = hats::Decisions::get(reporter.stop);
  }

  ProofState state;
  std::shared_ptr<const hats::Decisions> decisions = hats::Decisions::ifKnown();
};

const PageModel& proofModel();

}  // namespace triptych
