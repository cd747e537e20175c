#include "core/hats/graph_search.h"

#include <numeric>
#include <stdexcept>

namespace triptych::hats {
namespace {

// With L a multiple of every h(v), let s = Σ hat(v)·L/h(v) modulo L. Each player bets that s lies
// in her own arc of L/h(v) residues, which fixes her guess. Laid end to end, the arcs cover every
// residue ⌊Σ 1/h(v)⌋ times.
std::optional<GraphStrategy> strategyForClique(const VisibilityGraph& graph,
                                               const ShouldStop& shouldStop) {
  int modulus = 1;
  for (const int count : graph.colours) modulus = std::lcm(modulus, count);
  GraphStrategy tables = constantStrategy(graph);

  Assignment hats(graph.players());
  int tried = 0;
  do {
    if (++tried % kAssignmentsBetweenChecks == 0 && shouldStop()) return std::nullopt;
    int sum = 0;
    for (int player = 0; player < graph.players(); ++player)
      sum = (sum + hats[player] * (modulus / graph.colours[player])) % modulus;
    for (int player = 0; player < graph.players(); ++player) {
      const int arc = modulus / graph.colours[player];
      if (sum < arc) tables[player][graph.entryFor(player, hats)] = hats[player];
      sum = (sum + modulus - arc) % modulus;
    }
  } while (graph.advance(hats));
  return tables;
}

}  // namespace

GraphSearch::GraphSearch(VisibilityGraph graph)
    : graph_(std::move(graph)),
      reduced_(graph_),
      value_{0, static_cast<int>(Integer(graph_.meanRight()).get_si())} {}

bool GraphSearch::decide(int correct, const ShouldStop& shouldStop) {
  if (!value_.guarantees(correct).has_value() && graph_.isComplete()) {
    auto strategy = strategyForClique(graph_, shouldStop);
    if (!strategy || !adopt(std::move(*strategy), value_.atMost, shouldStop)) return false;
  }
  if (value_.guarantees(correct).has_value()) return true;
  if (reduced_.graph().meanRight() < correct) {
    refute(correct, GraphValue::Proof::Reduction);
    return true;
  }
  value_.tooLarge = !GraphFormula::fits(reduced_.graph(), correct);
  if (value_.tooLarge) return false;

  if (!formula_ || formula_->correct() != correct) formula_.emplace(reduced_.graph(), correct);
  const GraphFormula::Outcome outcome = formula_->solve(shouldStop);
  if (outcome == GraphFormula::Outcome::Unknown) return false;
  if (outcome == GraphFormula::Outcome::Satisfiable) {
    if (!adopt(reduced_.extend(formula_->strategy()), correct, shouldStop)) return false;
  } else {
    refute(correct, GraphValue::Proof::Search);
  }
  formula_.reset();
  return true;
}

void GraphSearch::refute(int correct, GraphValue::Proof proof) {
  value_.atMost = correct - 1;
  value_.proof = proof;
}

bool GraphSearch::adopt(GraphStrategy strategy, int promised, const ShouldStop& shouldStop) {
  const auto guaranteed = fewestRight(graph_, strategy, shouldStop);
  if (!guaranteed) return false;
  if (guaranteed < promised) throw std::logic_error("a strategy that was found failed its check");
  value_.atLeast = *guaranteed;
  value_.strategy = std::move(strategy);
  return true;
}

}  // namespace triptych::hats
