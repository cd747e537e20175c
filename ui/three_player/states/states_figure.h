#pragma once

#include <QCoreApplication>

#include "core/three_player/game_facts.h"
#include "ui/three_player/graph_painter.h"
#include "ui/three_player/states/game_state.h"

namespace triptych::ui {

enum class Panes { Both, Graph, Charts, Repeats };

inline constexpr Option<Nodes, 2> kNodes{"nodes", {"classes", "states"}};
inline constexpr Option<Scope, 2> kScope{"scope", {"reachable", "all"}};
inline constexpr Option<Panes, 4> kPanes{"panes", {"both", "graph", "charts", "repeats"}};
inline constexpr Switch kShowVisits = offByDefault("visits");
inline constexpr Switch kHideValues{"values", {"shown", "hidden"}};

/// The state graph with one game on it, and the charts of many. Step k is the game after k rounds.
/// Its targets are "state", by ordinal.
class StatesFigure : public Figure {
  Q_DECLARE_TR_FUNCTIONS(StatesFigure)

 public:
  StatesFigure(GameState state, const StatesFigure* previous);

  const GameState& state() const { return state_; }

  int round(const View& view) const {
    return view.stepWithin(static_cast<int>(state_.winners.size()));
  }
  three_player::State current(const View& view) const { return history_[round(view)]; }

  const SimulationRun& run() const { return run_; }
  void setRun(SimulationRun run) { run_ = std::move(run); }

  Steps steps(const View& view) const override;
  Verdict verdict(const View& view) const override;
  Caption caption(const View& view, const std::optional<Target>& hover) const override;
  Layout layout(QSizeF frame, const View& view) const override;
  void paintWorld(QPainter& painter, const Frame& frame) const override;
  void paintOverlay(QPainter& painter, const Frame& frame) const override;
  std::vector<PlacedChart> charts(const Frame& frame) const override;
  std::optional<Target> hitTest(QPointF point, const Frame& frame) const override;
  std::vector<Handle> handles(const Frame& frame, const std::optional<Target>& near) const override;

 private:
  /// All states are shown if the game starts where none from the beginning gets.
  const StateGraph& graphOf(const View& view) const;

  /// The state pointed at or selected. Of a class, the game's own state if that belongs to it.
  std::optional<three_player::State> inspected(const View& view,
                                               const std::optional<Target>& hover) const;

  GameState state_;
  std::vector<three_player::State> history_;
  SimulationRun run_;
  std::shared_ptr<const three_player::GameFacts> facts_;
};

}  // namespace triptych::ui
