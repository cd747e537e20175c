#pragma once

#include <functional>
#include <span>

#include "ui/kit/page/figure.h"
#include "ui/three_player/graph_geometry.h"

namespace triptych::ui {

/// The colour of a move that repeats a result, and so stays in its column.
QColor repeatColour(const Style& style);

/// Each state lies on its own node or on that of its class, so that states can be seen to merge.
Skeleton skeletonOf(const GraphGeometry& geometry, const Style& style);

/// Paints the parts of a state graph. Call them from back to front, in the order declared.
class GraphPainter {
 public:
  struct NodeLook {
    /// On a class.
    QString text;
    /// Invalid for the plain look.
    QColor fill = {};
    QColor ink = {};
    bool outlined = false;
    /// A second line, under the text.
    QString below = {};
  };

  GraphPainter(QPainter& painter, const GraphGeometry& geometry, const Frame& frame);

  /// The other nodes are left out, with their moves.
  void showOnly(const three_player::PerState<bool>& nodes) { isShown_ = nodes; }

  void headings();
  /// Between classes every move; between cards one line a pair; nothing among all 192 states.
  void moves(bool faded = false);
  void cards();
  void boldMove(three_player::State from, three_player::State to, const QColor& colour);
  void weightedMove(three_player::State from, three_player::State to, const QColor& colour,
                    double width);
  void nodes(const std::function<NodeLook(three_player::State)>& lookOf);
  /// `position` counts the rounds of the game, and may be between two.
  void token(std::span<const three_player::State> game, double position);

 private:
  void moveBetweenClasses(const StateGraph::Move& move, bool faded);
  void node(three_player::State state, const NodeLook& look);

  QPainter& painter_;
  const GraphGeometry& geometry_;
  Style style_;
  bool showsBits_;
  three_player::PerState<bool> isShown_;
};

}  // namespace triptych::ui
