#pragma once

#include "core/hex/census/census.h"
#include "core/pages/hex/fact_names.h"
#include "core/pages/model/analysis.h"

namespace triptych {

/// A census, as far as it has got.
struct RunningCensus {
  int side = 0;
  hex::Surface surface = hex::Surface::Hex;
  hex::Census counts = {};

  bool isComplete() const { return counts.colourings() == std::uint64_t{1} << (side * side); }
  /// Keeps the counts of `previous` if that is the same census, finished.
  void reuse(const RunningCensus& previous);
  void run(const Reporter& reporter);

  /// Of the colourings that have been tested.
  Facts factsSoFar() const;
  /// Unknown until it is complete.
  Facts facts() const { return isComplete() ? factsSoFar() : factsSoFar().asUnknown(); }
};

}  // namespace triptych
