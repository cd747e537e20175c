#include "core/hex/fixed_point/map_analysis.h"

namespace triptych::hex {

namespace {

Grid<Displacement> sampled(SquareMap& map, int side) {
  Grid<Displacement> moves({side, side});
  for (int index = 0; index < side * side; ++index)
    moves[moves.size().cellAt(index)] = map.moveAt(pointOf(moves.size().cellAt(index), side));
  return moves;
}

}  // namespace

MapAnalysis analyseMap(const MapFormulas& formulas, int side, std::uint64_t mostSteps,
                       const std::stop_token& stop) {
  constexpr std::size_t kMostCorners = 6000;
  MapAnalysis analysis{side};
  SquareMap map(formulas);
  std::uint64_t steps = 0;
  std::uint64_t stride = 1;
  Corner last = kEntrance;
  const CornerReport keep = [&](Corner corner) {
    last = corner;
    if (steps++ % stride == 0) analysis.corners.push_back(corner);
    if (analysis.corners.size() == kMostCorners) {
      for (std::size_t k = 0; k < kMostCorners / 2; ++k)
        analysis.corners[k] = analysis.corners[2 * k];
      analysis.corners.resize(kMostCorners / 2);
      stride *= 2;
    }
    return steps < mostSteps && !stop.stop_requested();
  };
  try {
    map.check();
    analysis.arrows = sampled(map, MapAnalysis::kArrows);
    analysis.mesh = sampled(map, MapAnalysis::kMesh);
    analysis.cells = sampled(map, std::min(side, MapAnalysis::kLargestDrawn));
    analysis.found = findFixedPoint(map, side, keep);
    if (analysis.corners.back() != last) analysis.corners.push_back(last);
  } catch (const MapError& error) {
    analysis = {.side = side, .error = error};
  }
  return analysis;
}

}  // namespace triptych::hex
