#include "core/pages/hex/running_census.h"

namespace triptych {

using namespace hex;

void RunningCensus::reuse(const RunningCensus& previous) {
  if (previous.side == side && previous.surface == surface && previous.isComplete())
    counts = previous.counts;
}

void RunningCensus::run(const Reporter& reporter) {
  counts = takeCensus(side, surface, [&](const Census& soFar) {
    counts = soFar;
    reporter.publish();
    return !reporter.isStopped();
  });
}

Facts RunningCensus::factsSoFar() const {
  return Facts()
      .set(fact::kCensusSide, side)
      .set(fact::kColourings, counts.colourings())
      .set(fact::kBlackAlone, counts.blackAlone, Basis::Enumerated)
      .set(fact::kWhiteAlone, counts.whiteAlone, Basis::Enumerated)
      .set(fact::kBoth, counts.both, Basis::Enumerated)
      .set(fact::kNeither, counts.neither, Basis::Enumerated);
}

}  // namespace triptych
