#pragma once

#include "core/hats/visibility_graph.h"

namespace triptych::hats {

/// A graph without the players who cannot help. One with more colours than table entries has a
/// colour that she never says, and she can always be given that. So the value is the same.
class ReducedGraph {
 public:
  explicit ReducedGraph(const VisibilityGraph& whole);

  /// It may have no players.
  const VisibilityGraph& graph() const { return graph_; }
  /// The same strategy for the whole graph, in which nobody looks at the players left out.
  GraphStrategy extend(const GraphStrategy& strategy) const;

 private:
  VisibilityGraph whole_;
  VisibilityGraph graph_;
  /// Each player's number in the whole graph.
  std::vector<int> kept_;
};

}  // namespace triptych::hats
