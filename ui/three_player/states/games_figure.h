#pragma once

#include "ui/kit/page/paned_figure.h"
#include "ui/three_player/states/repeats_figure.h"
#include "ui/three_player/states/states_figure.h"

namespace triptych::ui {

/// The whole of the state graph's page, and the running of its simulation.
class GamesFigure : public PanedFigure {
 public:
  GamesFigure(GameState state, const GamesFigure* previous);

  const StatesFigure& states() const { return states_; }
  const GameState& state() const { return states_.state(); }
  std::uint64_t gamesPlayed() const { return states_.run().soFar().games(); }

  bool isComplete() const override { return states_.run().isComplete(); }
  void compute(const std::stop_token& stop, const Publish& publish) const override;
  std::optional<Json> frozenState() const override;

 protected:
  const Figure& pane(const View& view) const override;

 private:
  StatesFigure states_;
  std::shared_ptr<const RepeatsFigure> repeats_;
};

}  // namespace triptych::ui
