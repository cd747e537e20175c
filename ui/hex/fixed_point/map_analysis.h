#pragma once

#include <QString>

#include <stop_token>

#include "core/hex/fixed_point.h"

namespace triptych::ui {

/// What the walk finds on one map, and what is drawn of the map.
struct MapAnalysis {
  /// Larger boards are drawn from a sample of this side.
  static constexpr int kLargestDrawn = 160;
  static constexpr int kArrows = 15;

  int side = 0;
  hex::Grid<hex::Displacement> cells{hex::Size{}};
  hex::Grid<hex::Displacement> arrows{hex::Size{}};
  /// Every corner of the walk or, if it is long, an even selection that ends with the last.
  std::vector<hex::Corner> corners = {};
  /// Nothing if there is an error, or if the walk was stopped or is too long.
  std::optional<hex::NearlyFixed> found = {};
  std::optional<hex::MapError> error = {};
};

/// Gives up after `mostSteps`.
MapAnalysis analyseMap(const hex::MapFormulas& formulas, int side, std::uint64_t mostSteps,
                       const std::stop_token& stop = {});

}  // namespace triptych::ui
