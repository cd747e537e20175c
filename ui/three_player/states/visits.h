#pragma once

#include "core/three_player/exact_game.h"
#include "core/three_player/simulation.h"
#include "ui/three_player/graph_painter.h"

namespace triptych::ui {

/// How often a game is at each node of a graph, and takes each move: as simulated, and exactly.
class Visits {
 public:
  Visits(const StateGraph& graph, const three_player::Simulation& simulation,
         const three_player::ExactGame& exact);

  void paintMoves(GraphPainter& painter, const Style& style) const;
  GraphPainter::NodeLook lookOf(three_player::State node, const Style& style) const;
  QString describe(three_player::State state) const;

 private:
  const StateGraph& graph_;
  std::uint64_t games_;
  three_player::PerState<double> simulated_;
  three_player::PerState<Fraction> exact_;
  /// By the ordinals of the two nodes.
  std::map<std::pair<int, int>, double> moves_;
  double most_ = 0;
};

}  // namespace triptych::ui
