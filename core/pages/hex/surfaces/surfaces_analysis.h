#pragma once

#include "core/pages/hex/running_census.h"
#include "core/pages/hex/surfaces/surfaces_state.h"
#include "core/pages/model/page_model.h"

namespace triptych {

/// A full board of squares, or one with glued sides.
struct FlatAnalysis {
  FlatAnalysis(hex::Board cells, hex::Surface on);

  Facts facts() const;

  hex::Board board;
  hex::Surface surface;
  /// Black's, then White's.
  std::array<std::vector<hex::WinningPath>, 2> paths;
  /// Only on the torus.
  hex::ClosedWalk walk;
  RunningCensus census;
};

struct CubeAnalysis {
  explicit CubeAnalysis(hex::Cube of)
      : cube(std::move(of)), chains{cube.chainOf(0), cube.chainOf(1), cube.chainOf(2)} {}

  Facts facts() const;

  hex::Cube cube;
  std::array<std::vector<int>, 3> chains;
};

struct SurfacesAnalysis : Analysis {
  static constexpr Part kCensus{"census"};

  SurfacesAnalysis(SurfacesState of, const SurfacesAnalysis* previous);

  Facts facts(int step) const override;
  Parts missing() const override {
    return partsWhere({{kCensus, state.surface && !flat.census.isComplete()}});
  }
  void compute(Part, const Reporter& reporter) override { flat.census.run(reporter); }

  SurfacesState state;
  FlatAnalysis flat;
  CubeAnalysis cube;
};

const PageModel& surfacesModel();

}  // namespace triptych
