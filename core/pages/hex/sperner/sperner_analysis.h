#pragma once

#include "core/hex/walk/sperner.h"
#include "core/pages/hex/fact_names.h"
#include "core/pages/model/page_model.h"

namespace triptych {

/// As a page's state, with the one part "triangle".
struct SpernerState {
  static constexpr int kLargest = 24;

  Seed seed = 9;
  hex::SpernerTriangle triangle{8, seed};

  Json toJson() const;
  static SpernerState read(const Field& state);
};

struct SpernerAnalysis : Analysis {
  explicit SpernerAnalysis(SpernerState of) : state(std::move(of)), walk(state.triangle.walk()) {}

  Facts facts(int step) const override;

  SpernerState state;
  hex::Walk walk;
};

const PageModel& spernerModel();

}  // namespace triptych
