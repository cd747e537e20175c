#include "ui/hex/fixed_point/fixed_point_figure.h"

namespace triptych::ui {

using namespace hex;

namespace {

constexpr int kLargestAtOnce = 200;
constexpr std::uint64_t kMostSteps = 30'000'000;

}  // namespace

FixedPointFigure::FixedPointFigure(MapState state, const FixedPointFigure* previous)
    : state_(std::move(state)), converse_(state_.converse.board()) {
  if (previous && previous->state_.formulas == state_.formulas) {
    refinement_ = previous->refinement_;
    if (previous->state_.side == state_.side) map_ = previous->map_;
  }
  if (!map_.analysis && state_.side <= kLargestAtOnce)
    map_.analysis =
        std::make_shared<MapAnalysis>(analyseMap(state_.formulas, state_.side, kMostSteps));
}

void FixedPointFigure::compute(const std::stop_token& stop, const Publish& publish) const {
  FixedPointFigure latest = *this;
  const auto show = [&] {
    if (!stop.stop_requested()) publish(std::make_shared<FixedPointFigure>(latest));
  };
  if (!map_.analysis)
    latest.map_.analysis =
        std::make_shared<MapAnalysis>(analyseMap(state_.formulas, state_.side, kMostSteps, stop));
  show();
  for (int side = 4; side < 2 * kLargestFixedPointBoard && !refinement_.finished; side *= 2) {
    const int capped = std::min(side, kLargestFixedPointBoard);
    if (latest.refinement_.found.contains(capped)) continue;
    const auto found = analyseMap(state_.formulas, capped, kMostSteps, stop).found;
    if (!found) break;
    latest.refinement_.found[capped] = *found;
    show();
    if (capped == kLargestFixedPointBoard) break;
  }
  latest.refinement_.finished = true;
  show();
}

}  // namespace triptych::ui
