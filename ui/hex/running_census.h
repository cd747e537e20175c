#pragma once

#include <stop_token>

#include "core/hex/census/census.h"
#include "ui/kit/page/verdict.h"

namespace triptych::ui {

/// A census, as far as it has got.
struct RunningCensus {
  int side = 0;
  hex::Surface surface = hex::Surface::Hex;
  hex::Census counts = {};

  bool isComplete() const { return counts.colourings() == std::uint64_t{1} << (side * side); }
  /// Keeps the counts of `previous` if that is the same census, finished.
  void reuse(const RunningCensus& previous);
  void run(const std::stop_token& stop,
           const std::function<void(const RunningCensus&)>& publish) const;
  std::vector<Fact> facts() const;
};

}  // namespace triptych::ui
