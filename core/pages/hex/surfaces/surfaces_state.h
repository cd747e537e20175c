#pragma once

#include "core/hex/census/cube.h"
#include "core/hex/census/surfaces.h"
#include "core/pages/hex/board_state.h"

namespace triptych {

/// As a page's state, with the one part "surface".
struct SurfacesState {
  static constexpr int kLargest = 14;
  static constexpr int kLargestCube = 5;

  /// Nothing stands for the cube.
  std::optional<hex::Surface> surface = hex::Surface::Square4;
  /// Always full, and the same on every flat surface, so that they can be compared.
  BoardState board{{6, 6}, true, 4, {}};
  hex::Cube cube = hex::randomCube(3, 2);

  int side() const { return surface ? board.size.columns : cube.side; }
  bool isGlued() const {
    return surface == hex::Surface::Cylinder || surface == hex::Surface::Torus;
  }
  void resize(int to);
  void randomise();
  bool hasOneWinner() const;
  /// The first of the next `tries` random boards that does not have exactly one winner.
  std::optional<SurfacesState> findException(int tries) const;

  Json toJson() const;
  static SurfacesState read(const Field& state);
};

}  // namespace triptych
