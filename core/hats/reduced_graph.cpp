#include "core/hats/reduced_graph.h"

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
  std::iota(kept_.begin(), kept_.end(), 0);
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
  GraphStrategy tables = constantStrategy(whole_);
  Assignment hats(whole_.players());
  Assignment keptHats(graph_.players());
  for (int player = 0; player < graph_.players(); ++player) {
    const std::set<int>& seen = whole_.sees[kept_[player]];
    for (int entry = 0; int& guess : tables[kept_[player]]) {
      int digits = entry++;
      for (auto other = seen.rbegin(); other != seen.rend(); digits /= whole_.colours[*other++])
        hats[*other] = digits % whole_.colours[*other];
      for (const int other : graph_.sees[player]) keptHats[other] = hats[kept_[other]];
      guess = strategy[player][graph_.entryFor(player, keptHats)];
    }
  }
  return tables;
}

}  // namespace triptych::hats
