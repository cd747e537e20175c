#pragma once

#include "ui/hex/small_boards/census_figure.h"
#include "ui/hex/small_boards/openings_figure.h"
#include "ui/hex/small_boards/stealing_figure.h"
#include "ui/kit/page/paned_figure.h"

namespace triptych::ui {

enum class SmallBoardsPane { Census, Stealing, Openings };
inline constexpr Option<SmallBoardsPane, 3> kSmallBoardsPane{"pane",
                                                             {"census", "stealing", "openings"}};

/// The three panes of the page, computed in turn with the slowest last.
class SmallBoardsFigure : public PanedFigure {
 public:
  SmallBoardsFigure(SmallBoardsState state, const SmallBoardsFigure* previous);

  const SmallBoardsState& state() const { return state_; }
  const CensusFigure& census() const { return census_; }
  const OpeningsFigure& openings() const { return openings_; }

  bool isComplete() const override {
    return census_.isComplete() && stealing_.isComplete() && openings_.isComplete();
  }
  void compute(const std::stop_token& stop, const Publish& publish) const override;

 protected:
  const Figure& pane(const View& view) const override {
    return *std::array<const Figure*, 3>{&census_, &stealing_,
                                         &openings_}[static_cast<int>(kSmallBoardsPane.of(view))];
  }

 private:
  SmallBoardsState state_;
  CensusFigure census_;
  StealingFigure stealing_;
  OpeningsFigure openings_;
};

}  // namespace triptych::ui
