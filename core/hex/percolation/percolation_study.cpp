#include "core/hex/percolation/percolation_study.h"

#include <algorithm>
#include <cmath>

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

PowerLaw PercolationStudy::growthOf(Histogram BoardSample::* measure) const {
  std::vector<Measurement> points;
  for (std::size_t k = 0; k < kScalingSides.size(); ++k) {
    const Histogram& sample = scaling[k].*measure;
    if (kScalingSides[k] >= kSmallestFitted)
      points.push_back({1.0 * kScalingSides[k], sample.mean(), *sample.standardError()});
  }
  return fitPowerLaw(points);
}

// Black's chance is the distribution function of that p, so the mean is the area above its curve.
double PercolationStudy::threshold() const {
  const auto& wins = crossings.back();
  double mean = chanceAt(kChances - 1);
  for (int k = 0; k + 1 < kChances; ++k)
    mean -= (chanceAt(k + 1) - chanceAt(k)) * static_cast<double>(wins[k] + wins[k + 1]) /
            static_cast<double>(2 * boards);
  return mean;
}

double PercolationStudy::cardyGap() const {
  double gap = 0;
  double share = 0;
  for (int row = 1; row <= kTriangleSide; ++row) {
    share += static_cast<double>(exits.count(row - 1)) / static_cast<double>(boards);
    gap = std::max(gap, std::abs(share - 1.0 * row / kTriangleSide));
  }
  return gap;
}

}  // namespace triptych::hex
