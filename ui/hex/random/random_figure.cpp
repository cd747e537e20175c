#include "ui/hex/random/random_figure.h"

#include <QDeadlineTimer>

#include "core/common/parallel.h"

namespace triptych::ui {

using namespace hex;

RandomFigure::RandomFigure(RandomState state, const RandomFigure* previous) : state_(state) {
  constexpr int kLargestAtOnce = 200;
  const bool sameSize = previous != nullptr && previous->state_.shown.side == state.shown.side;
  board_ = sameSize ? previous->board_ : std::make_shared<ClusterFigure>(state.shown, nullptr);
  if (!board_->shows(state.shown) && state.shown.side <= kLargestAtOnce)
    board_ = ClusterFigure::make(state.shown);

  const bool continues =
      previous != nullptr && previous->state_.shown.seed == state.shown.seed &&
      previous->boardsStudied() <= state.boards.value_or(RandomState::kMostBoards);
  study_ = continues ? previous->study_
                     : std::make_shared<StudyFigure>(PercolationStudy{state.shown.seed});
}

void RandomFigure::compute(const std::stop_token& stop, const Publish& publish) const {
  RandomFigure latest = *this;
  if (!board_->shows(state_.shown)) {
    latest.board_ = ClusterFigure::make(state_.shown, stop);
    if (!latest.board_) return;
    publish(std::make_shared<RandomFigure>(latest));
  }
  const int threads = spareCores();
  const std::uint64_t goal = state_.boards.value_or(RandomState::kMostBoards);
  for (PercolationStudy study = study_->study(); study.boards < goal && !stop.stop_requested();) {
    const QDeadlineTimer due(150);
    while (study.boards < goal && !due.hasExpired() && !stop.stop_requested())
      study.advanceTo(std::min(goal, study.boards + 50 * threads), threads);
    latest.study_ = std::make_shared<StudyFigure>(study);
    publish(std::make_shared<RandomFigure>(latest));
  }
}

std::optional<Json> RandomFigure::frozenState() const {
  return state_.boards ? std::nullopt
                       : std::optional(RandomState{state_.shown, boardsStudied()}.toJson());
}

const Figure& RandomFigure::pane(const View& view) const {
  if (kRandomPane.of(view) == RandomPane::Board) return *board_;
  return *study_;
}

}  // namespace triptych::ui
