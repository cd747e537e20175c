#pragma once

#include <functional>

#include "core/hex/census/surfaces.h"

namespace triptych::hex {

/// How the colourings of a full board turn out. Each colour's win is sought on its own.
struct Census {
  std::uint64_t blackAlone = 0;
  std::uint64_t whiteAlone = 0;
  std::uint64_t both = 0;
  std::uint64_t neither = 0;
  /// Black's wins, by the number of black cells.
  std::array<std::uint64_t, 26> blackByCells{};

  std::uint64_t colourings() const { return blackAlone + whiteAlone + both + neither; }
  /// The chance that Black wins, if each of `cells` cells is black with chance `p`.
  double crossingChance(int cells, double p) const;

  bool operator==(const Census&) const = default;
};

constexpr int largestCensus(Surface surface) {
  return surface == Surface::Hex ? 5 : 4;
}

/// Bit k of `number` makes the k-th cell in reading order black.
Board colouringWithNumber(int side, std::uint32_t number);
/// That of the colouring reflected in its long diagonal, with the colours swapped.
std::uint32_t reflectedNumber(int side, std::uint32_t number);

/// Hears the counts so far, and returns whether to go on.
using CensusReport = std::function<bool(const Census&)>;

/// Plain Hex is tested hundreds of boards at a time, one in each bit of some words.
Census takeCensus(int side, Surface surface, const CensusReport& report = {});
/// The same by `winningPaths`.
Census censusBoardByBoard(int side, Surface surface, const CensusReport& report = {});

}  // namespace triptych::hex
