#include "ui/hex/small_boards/small_boards_figure.h"

namespace triptych::ui {

SmallBoardsFigure::SmallBoardsFigure(SmallBoardsState state, const SmallBoardsFigure* previous)
    : state_(std::move(state)),
      census_(state_.side, previous ? &previous->census_ : nullptr),
      stealing_(state_.stealing, previous ? &previous->stealing_ : nullptr),
      openings_(state_.openings, previous ? &previous->openings_ : nullptr) {}

void SmallBoardsFigure::compute(const std::stop_token& stop, const Publish& publish) const {
  SmallBoardsFigure latest = *this;
  const auto show = [&] {
    if (!stop.stop_requested()) publish(std::make_shared<SmallBoardsFigure>(latest));
  };
  if (!census_.isComplete())
    census_.compute(stop, [&](const FigurePtr& further) {
      latest.census_ = static_cast<const CensusFigure&>(*further);
      show();
    });
  if (!stealing_.isComplete()) latest.stealing_.playOut(stop);
  show();
  if (!openings_.isComplete())
    openings_.compute(stop, [&](const FigurePtr& further) {
      latest.openings_ = static_cast<const OpeningsFigure&>(*further);
      show();
    });
}

}  // namespace triptych::ui
