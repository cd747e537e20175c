#include "ui/three_player/states/games_figure.h"

namespace triptych::ui {

GamesFigure::GamesFigure(GameState state, const GamesFigure* previous)
    : states_(std::move(state), previous ? &previous->states_ : nullptr) {
  const auto inputs = [](const GamesFigure& figure) {
    return std::pair(figure.state().simulation.seed, figure.state().repeats);
  };
  repeats_ = previous && inputs(*previous) == inputs(*this)
                 ? previous->repeats_
                 : std::make_shared<RepeatsFigure>(inputs(*this).first, inputs(*this).second);
}

void GamesFigure::compute(const std::stop_token& stop, const Publish& publish) const {
  states_.run().carryOn(stop, [&](SimulationRun run) {
    auto further = std::make_shared<GamesFigure>(*this);
    further->states_.setRun(std::move(run));
    publish(further);
  });
}

std::optional<Json> GamesFigure::frozenState() const {
  if (state().simulation.games) return std::nullopt;
  GameState frozen = state();
  frozen.simulation.games = gamesPlayed();
  return frozen.toJson();
}

const Figure& GamesFigure::pane(const View& view) const {
  if (kPanes.of(view) == Panes::Repeats) return *repeats_;
  return states_;
}

}  // namespace triptych::ui
