#include "ui/three_player/states/visits.h"

#include <QObject>

#include "core/three_player/state_space.h"
#include "ui/kit/paint/numbers.h"

namespace triptych::ui {

using namespace three_player;

Visits::Visits(const StateGraph& graph, const Simulation& simulation, const ExactGame& exact)
    : graph_(graph), games_(simulation.gamesTraced()) {
  if (games_ > 0) simulated_[graph.nodeOf(exact.start)] = 1;
  for (const State state : allStates()) {
    const State node = graph.nodeOf(state);
    exact_[node] += exact.visits[state];
    most_ = std::max(most_, exact_[node].get_d());
    for (int side = 0; side < 2; ++side) {
      if (simulation.timesTaken(state, side) == 0) continue;
      const double perGame =
          static_cast<double>(simulation.timesTaken(state, side)) / static_cast<double>(games_);
      const State next = graph.nodeOf(successors(state)[side]);
      simulated_[next] += perGame;
      moves_[{node.ordinal(), next.ordinal()}] += perGame;
    }
  }
}

void Visits::paintMoves(GraphPainter& painter, const Style& style) const {
  for (const auto& [ends, perGame] : moves_) {
    const auto [from, to] =
        std::pair(State::withOrdinal(ends.first), State::withOrdinal(ends.second));
    const double weight = std::min(1.0, perGame / most_);
    QColor colour = from.order() == to.order() ? repeatColour(style) : style.accent();
    colour.setAlphaF(static_cast<float>(0.3 + 0.6 * std::sqrt(weight)));
    painter.weightedMove(from, to, colour, 0.8 + 8 * weight);
  }
}

GraphPainter::NodeLook Visits::lookOf(State node, const Style& style) const {
  const double shade = std::min(1.0, simulated_[node] / most_);
  return {.text = games_ == 0 ? "–" : QString::number(simulated_[node], 'f', 3),
          .fill = mix(style.surface(), style.accent(), shade * (graph_.showsClasses() ? 0.5 : 1)),
          .ink = shade > 0.6 && !graph_.showsClasses() ? style.surface() : style.ink(),
          .below = QString::number(exact_[node].get_d(), 'f', 3)};
}

QString Visits::describe(State state) const {
  const State node = graph_.nodeOf(state);
  const QString exact = QObject::tr("A game is here %1 %2 times on average.")
                            .arg(fractionText(exact_[node]), decimalText(exact_[node], 4));
  return games_ == 0 ? exact
                     : exact + QObject::tr(" In %1 simulated games it was %2.")
                                   .arg(grouped(games_))
                                   .arg(simulated_[node], 0, 'f', 4);
}

}  // namespace triptych::ui
