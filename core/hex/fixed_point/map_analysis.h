#pragma once

#include <stop_token>

#include "core/hex/fixed_point/fixed_point.h"

namespace triptych::hex {

/// What the walk finds on one map, and what is drawn of the map.
struct MapAnalysis {
  /// Larger boards are drawn from a sample of this side.
  static constexpr int kLargestDrawn = 160;
  static constexpr int kArrows = 15;
  static constexpr int kMesh = 41;

  int side = 0;
  Grid<Displacement> cells{Size{}};
  Grid<Displacement> arrows{Size{}};
  /// For a picture that the map stirs.
  Grid<Displacement> mesh{Size{}};
  /// Every corner of the walk or, if it is long, an even selection that ends with the last.
  std::vector<Corner> corners = {};
  /// Nothing if there is an error, or if the walk was stopped or is too long.
  std::optional<NearlyFixed> found = {};
  std::optional<MapError> error = {};
};

/// Gives up after `mostSteps`.
MapAnalysis analyseMap(const MapFormulas& formulas, int side, std::uint64_t mostSteps,
                       const std::stop_token& stop = {});

}  // namespace triptych::hex
