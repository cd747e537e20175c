#include "core/hats/graph_search.h"

#include <numeric>
#include <stdexcept>

namespace triptych::hats {

GraphSearch::GraphSearch(VisibilityGraph graph)
    : graph_(std::move(graph)),
      reduced_(graph_),
      value_{0, static_cast<int>(Integer(graph_.meanRight()).get_si())} {}

bool GraphSearch::decide(int correct, const ShouldStop& shouldStop) {
  if (!value_.guarantees(correct).has_value() && !hasUsedShape_ && !useShape(shouldStop))
    return false;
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

bool GraphSearch::useShape(const ShouldStop& shouldStop) {
  std::optional<Gluing> pieces;
  if (graph_.isComplete()) {
    pieces = Gluing{{Piece::Kind::Clique, std::vector<int>(graph_.players()), graph_.colours}};
    std::ranges::iota(pieces->front().players, 0);
  } else {
    pieces = findGluing(graph_);
  }

  if (pieces) {
    const int promised = graph_.isComplete() ? value_.atMost : 1;
    if (!adopt(gluedStrategy(graph_, *pieces), promised, shouldStop)) return false;
    value_.pieces = std::move(*pieces);
  } else if (reduced_.graph().meanRight() >= 1) {
    value_.theorem = theoremAgainst(graph_);
    if (!value_.theorem) value_.theorem = theoremAgainst(reduced_.graph());
    if (value_.theorem) refute(1, GraphValue::Proof::Quoted);
  }
  hasUsedShape_ = true;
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
  value_.pieces.clear();
  return true;
}

}  // namespace triptych::hats
