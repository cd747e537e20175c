#pragma once

#include "ui/hex/random/cluster_figure.h"
#include "ui/hex/random/random_state.h"
#include "ui/hex/random/study_figure.h"
#include "ui/kit/page/paned_figure.h"

namespace triptych::ui {

/// The one board and the study of many, and the computing of both.
class RandomFigure : public PanedFigure {
 public:
  RandomFigure(RandomState state, const RandomFigure* previous);

  const RandomState& state() const { return state_; }
  std::uint64_t boardsStudied() const { return study_->study().boards; }
  bool isStudied() const {
    return boardsStudied() == state_.boards.value_or(RandomState::kMostBoards);
  }

  bool isComplete() const override { return board_->shows(state_.shown) && isStudied(); }
  void compute(const std::stop_token& stop, const Publish& publish) const override;
  std::optional<Json> frozenState() const override;

 protected:
  const Figure& pane(const View& view) const override;

 private:
  RandomState state_;
  /// Until the next is ready, the last one of this size stays, so that moving p does not flicker.
  std::shared_ptr<const ClusterFigure> board_;
  std::shared_ptr<const StudyFigure> study_;
};

}  // namespace triptych::ui
