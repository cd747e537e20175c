#pragma once

#include <QCoreApplication>

#include "core/pages/three_player/states/states_analysis.h"
#include "core/three_player/exact_game.h"
#include "ui/three_player/graph_painter.h"

namespace triptych::ui {

enum class Panes { Both, Graph, Charts, Repeats };

inline constexpr Option<Nodes, 2> kNodes{"nodes", {"classes", "states"}};
inline constexpr Option<Scope, 2> kScope{"scope", {"reachable", "all"}};
inline constexpr Option<Panes, 4> kPanes{"panes", {"both", "graph", "charts", "repeats"}};
/// On while only the nodes that some game has come to are shown.
inline constexpr Switch kGrows = offByDefault("grows");
inline constexpr Switch kShowVisits = offByDefault("visits");
inline constexpr Switch kHideValues{"values", {"shown", "hidden"}};

/// The state graph with one game on it, and the charts of many. Step k is the game after k rounds.

class StatesFigure : public FigureOf<StatesAnalysis> {
  Q_DECLARE_TR_FUNCTIONS(StatesFigure)

 public:
  using FigureOf::FigureOf;

  int round(const View& view) const {
    return view.stepWithin(static_cast<int>(state().winners.size()));
  }
  three_player::State current(const View& view) const { return history()[round(view)]; }

  Parts needs(const View&) const override { return {StatesAnalysis::kSimulation}; }
  Steps steps(const View& view) const override;
  Verdict verdict(const View& view) const override;
  Caption caption(const View& view, const std::optional<Target>& hover) const override;
  Layout layout(QSizeF frame, const View& view) const override;
  void paintWorld(QPainter& painter, const Frame& frame) const override;
  void paintOverlay(QPainter& painter, const Frame& frame) const override;
  Skeleton skeleton(const Frame& frame) const override;
  std::vector<PlacedChart> charts(const Frame& frame) const override;
  std::optional<Target> hitTest(QPointF point, const Frame& frame) const override;
  std::vector<Handle> handles(const Frame& frame, const std::optional<Target>& near) const override;

 private:
  const std::vector<three_player::State>& history() const { return analysis().history; }
  const three_player::Simulation& simulation() const { return analysis().run.soFar(); }
  /// All states are shown if the game starts where none from the beginning gets.
  const StateGraph& graphOf(const View& view) const;

  /// The state pointed at or selected. Of a class, the game's own state if that belongs to it.
  std::optional<three_player::State> inspected(const View& view,
                                               const std::optional<Target>& hover) const;
};

}  // namespace triptych::ui
