#include "core/hex/percolation_study.h"

namespace triptych::hex {

void PercolationStudy::advanceTo(std::uint64_t total, int threads) {
  const RandomSequence seeds(seed);
  std::uint64_t point = 0;
  for (std::size_t size = 0; size < kCrossingSides.size(); ++size) {
    for (int k = 0; k < kChances; ++k)
      crossings[size][k] += sampleBoards({kCrossingSides[size], chanceAt(k), seeds[point++]},
                                         boards, total, Measure::Winner, threads)
                                .blackWins;
  }
  for (std::size_t size = 0; size < kScalingSides.size(); ++size)
    scaling[size].merge(sampleBoards({kScalingSides[size], 0.5, seeds[point++]}, boards, total,
                                     Measure::WinnerAndChain, threads));
  exits.merge(triangleExits({kTriangleSide, 0.5, seeds[point]}, boards, total));
  boards = total;
}

}  // namespace triptych::hex
