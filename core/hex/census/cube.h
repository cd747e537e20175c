#pragma once

// Gale's board in three dimensions. Two cells touch when their difference, or its negative, has
// only 0s and 1s. Colour k wins by joining the two faces across axis k.

#include <array>
#include <cstdint>
#include <vector>

#include "core/common/random.h"

namespace triptych::hex {

struct Cube {
  int side = 2;
  /// From 0 to 2, with the first coordinate changing fastest.
  std::vector<int> colours;

  std::array<int, 3> placeOf(int cell) const {
    return {cell % side, cell / side % side, cell / side / side};
  }
  bool touch(int first, int second) const;
  /// A shortest one, as indices of cells. Empty if that colour has not won.
  std::vector<int> chainOf(int colour) const;
  /// How many colours have a chain.
  int winners() const;
};

Cube randomCube(int side, Seed seed);

/// Of the colourings of the 2×2×2 board, how many have 0, 1, 2 and 3 winners.
std::array<int, 4> smallestCubeCensus();

}  // namespace triptych::hex
