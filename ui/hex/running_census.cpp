#include "ui/hex/running_census.h"

#include <QObject>

#include "ui/kit/paint/numbers.h"

namespace triptych::ui {

void RunningCensus::reuse(const RunningCensus& previous) {
  if (previous.side == side && previous.surface == surface && previous.isComplete())
    counts = previous.counts;
}

void RunningCensus::run(const std::stop_token& stop,
                        const std::function<void(const RunningCensus&)>& publish) const {
  const auto report = [&](const hex::Census& soFar) {
    publish({side, surface, soFar});
    return !stop.stop_requested();
  };
  report(takeCensus(side, surface, report));
}

std::vector<Fact> RunningCensus::facts() const {
  return {{QObject::tr("ALL %1×%1 BOARDS").arg(side), {}, false},
          {isComplete() ? QObject::tr("Colourings") : QObject::tr("Tested so far"),
           grouped(counts.colourings()), false},
          {QObject::tr("Black alone"), grouped(counts.blackAlone)},
          {QObject::tr("White alone"), grouped(counts.whiteAlone)},
          {QObject::tr("Both"), grouped(counts.both)},
          {QObject::tr("Neither"), grouped(counts.neither)}};
}

}  // namespace triptych::ui
