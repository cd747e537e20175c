#pragma once

#include <QPainterPath>
#include <QRectF>

#include "ui/three_player/state_graph.h"

namespace triptych::ui {

/// A state graph spread over an area. Any state may be given where its node is meant.
class GraphGeometry {
 public:
  GraphGeometry(const StateGraph& graph, const QRectF& area);

  const StateGraph& graph() const { return graph_; }
  /// Whether rows are so low that a set's bits and its states stand side by side.
  bool isCompact() const { return rowSize_.height() < 26; }

  QPointF heading(int order) const;
  /// A class's box, or the card of a set of results.
  QRectF rowBox(three_player::State state) const;
  /// A class's box, or a state's dot on its card.
  QRectF nodeBox(three_player::State state) const;
  /// From rim to rim.
  QPainterPath route(three_player::State from, three_player::State to) const;
  std::optional<three_player::State> nodeAt(QPointF point) const;

 private:
  double pitchOf(int order) const;
  QPainterPath routeWithinColumn(three_player::State from, three_player::State to) const;

  const StateGraph& graph_;
  QRectF area_;
  QSizeF rowSize_;
};

}  // namespace triptych::ui
