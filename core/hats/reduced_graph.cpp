#include "core/hats/reduced_graph.h"

#include <algorithm>
#include <numeric>

namespace triptych::hats {
namespace {

void removePlayer(VisibilityGraph& graph, int removed) {
  graph.colours.erase(graph.colours.begin() + removed);
  graph.sees.erase(graph.sees.begin() + removed);
  for (std::set<int>& seen : graph.sees) {
    std::set<int> renumbered;
    for (const int other : seen)
      if (other != removed) renumbered.insert(other > removed ? other - 1 : other);
    seen = std::move(renumbered);
  }
}

}  // namespace

ReducedGraph::ReducedGraph(const VisibilityGraph& whole)
    : whole_(whole), graph_(whole), kept_(whole.players()) {
  std::ranges::iota(kept_, 0);
  int player = 0;
  while (player < graph_.players()) {
    if (graph_.colours[player] <= graph_.tableSize(player)) {
      ++player;
      continue;
    }
    removePlayer(graph_, player);
    kept_.erase(kept_.begin() + player);
    player = 0;  // The tables of those who saw her have shrunk.
  }
}

GraphStrategy ReducedGraph::extend(const GraphStrategy& strategy) const {
  Assignment keptHats(graph_.players());
  return tabulated(whole_, [&](int wholePlayer, const Assignment& hats) {
    const auto player = static_cast<int>(std::ranges::find(kept_, wholePlayer) - kept_.begin());
    if (player == graph_.players()) return 0;
    for (const int other : graph_.sees[player]) keptHats[other] = hats[kept_[other]];
    return strategy[player][graph_.entryFor(player, keptHats)];
  });
}

}  // namespace triptych::hats
