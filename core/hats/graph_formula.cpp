#include "core/hats/graph_formula.h"

#include <cadical.hpp>

#include <algorithm>
#include <numeric>

namespace triptych::hats {
namespace {

struct Stopper : CaDiCaL::Terminator {
  explicit Stopper(const ShouldStop& asked) : shouldStop(asked) {}
  bool terminate() override { return shouldStop(); }
  const ShouldStop& shouldStop;
};

std::vector<int> negated(std::vector<int> literals) {
  for (int& literal : literals) literal = -literal;
  return literals;
}

// Symmetry is broken best on players who do not see each other, so those come first.
std::vector<int> comparisonOrder(const VisibilityGraph& graph) {
  std::vector<int> rest(graph.players());
  std::ranges::iota(rest, 0);
  std::ranges::stable_sort(rest, {}, [&](int player) {
    return std::pair(-graph.colours[player], graph.tableSize(player));
  });
  std::vector<int> order;
  std::erase_if(rest, [&](int player) {
    const auto adjacent = [&](int other) {
      return graph.sees[player].contains(other) || graph.sees[other].contains(player);
    };
    if (std::ranges::any_of(order, adjacent)) return false;
    order.push_back(player);
    return true;
  });
  order.insert(order.end(), rest.begin(), rest.end());
  return order;
}

}  // namespace

bool GraphFormula::fits(const VisibilityGraph& graph, int correct) {
  std::int64_t variables = 0;
  for (int player = 0; player < graph.players(); ++player)
    variables += std::int64_t{2} * graph.tableSize(player) * graph.colours[player];
  if (correct > 1 || graph.meanRight() == correct)
    variables += std::int64_t{graph.assignments()} * graph.players() * graph.players();
  return variables <= 5'000'000;
}

GraphFormula::GraphFormula(VisibilityGraph graph, int correct)
    : graph_(std::move(graph)),
      correct_(correct),
      tight_(graph_.meanRight() == correct),
      hats_(graph_.players()),
      solver_(std::make_unique<CaDiCaL::Solver>()) {
  solver_->set("quiet", 1);
  for (int player = 0; player < graph_.players(); ++player) {
    firstVariable_.push_back(variables_ + 1);
    variables_ += graph_.tableSize(player) * graph_.colours[player];
  }
  const std::vector<int> order = comparisonOrder(graph_);
  constexpr int kMostColoursOrdered = 12;
  for (const int player : order)
    for (int colour = 0; colour + 1 < std::min(graph_.colours[player], kMostColoursOrdered);
         ++colour)
      breakSymmetry(player, colour, order);
}

GraphFormula::~GraphFormula() = default;

GraphFormula::Outcome GraphFormula::solve(const ShouldStop& shouldStop) {
  if (!write(shouldStop)) return Outcome::Unknown;
  Stopper stopper(shouldStop);
  solver_->connect_terminator(&stopper);
  const int status = solver_->solve();
  solver_->disconnect_terminator();
  if (status == 0) return Outcome::Unknown;
  return status == 10 ? Outcome::Satisfiable : Outcome::Unsatisfiable;
}

GraphStrategy GraphFormula::strategy() const {
  GraphStrategy tables = constantStrategy(graph_);
  for (int player = 0; player < graph_.players(); ++player) {
    for (int entry = 0; entry < std::ssize(tables[player]); ++entry) {
      for (int colour = 0; colour < graph_.colours[player]; ++colour)
        if (solver_->val(says(player, entry, colour)) > 0) tables[player][entry] = colour;
    }
  }
  return tables;
}

void GraphFormula::add(const std::vector<int>& clause) {
  for (const int literal : clause) solver_->add(literal);
  solver_->add(0);
}

void GraphFormula::requireAtMost(int most, const std::vector<int>& literals) {
  const auto count = static_cast<int>(literals.size());
  if (count <= 7 || most + 1 >= count) {
    // Among any most + 1 of them, one is false.
    std::vector<int> chosen(count);
    if (most >= count) return;
    std::fill_n(chosen.begin(), most + 1, 1);
    do {
      for (int k = 0; k < count; ++k)
        if (chosen[k] != 0) solver_->add(-literals[k]);
      solver_->add(0);
    } while (std::ranges::prev_permutation(chosen).found);
    return;
  }
  // Sinz's counter: entry j says that more than j of the literals so far are true.
  std::vector<int> before;
  for (const int literal : literals) {
    std::vector<int> now(std::min<std::size_t>(before.size() + 1, most + 1));
    for (std::size_t j = 0; j < now.size(); ++j) {
      now[j] = ++variables_;
      add(j == 0 ? std::vector{-literal, now[j]} : std::vector{-literal, -before[j - 1], now[j]});
      if (j < before.size()) add({-before[j], now[j]});
    }
    if (std::ssize(now) > most) {
      add({-now.back()});
      now.pop_back();
    }
    before = std::move(now);
  }
}

void GraphFormula::requireEnoughRight(const Assignment& hats) {
  std::vector<int> right(graph_.players());
  for (int player = 0; player < graph_.players(); ++player)
    right[player] = says(player, graph_.entryFor(player, hats), hats[player]);
  requireAtMost(graph_.players() - correct_, negated(right));
  if (tight_) requireAtMost(correct_, right);
}

// Swapping two of a player's colours turns a winner into a winner. So we may ask that the
// variables, read in one fixed order, are no less than their image: the greatest winner passes
// every such test.
void GraphFormula::breakSymmetry(int renamed, int colour, const std::vector<int>& order) {
  int budget = 150;
  int equalSoFar = ++variables_;
  add({equalSoFar});
  const auto compare = [&](int variable, int image) {
    if (variable >= image) return;  // Fixed, or compared already from the other side.
    const int stillEqual = ++variables_;
    add({-equalSoFar, variable, -image});
    add({-equalSoFar, variable, stillEqual});
    add({-equalSoFar, -image, stillEqual});
    equalSoFar = stillEqual;
    --budget;
  };
  for (const int player : order) {
    const std::set<int>& seen = graph_.sees[player];
    int stride = 1;
    for (auto later = seen.upper_bound(renamed); later != seen.end(); ++later)
      stride *= graph_.colours[*later];
    for (int entry = 0; entry < graph_.tableSize(player) && budget > 0; ++entry) {
      if (player == renamed) compare(says(player, entry, colour), says(player, entry, colour + 1));
      if (!seen.contains(renamed) || entry / stride % graph_.colours[renamed] != colour) continue;
      for (int said = 0; said < graph_.colours[player] && budget > 0; ++said)
        compare(says(player, entry, said), says(player, entry + stride, said));
    }
  }
}

bool GraphFormula::write(const ShouldStop& shouldStop) {
  for (; playersWritten_ < graph_.players(); ++playersWritten_, entriesWritten_ = 0) {
    for (; entriesWritten_ < graph_.tableSize(playersWritten_); ++entriesWritten_) {
      if (shouldStop()) return false;
      std::vector<int> guesses(graph_.colours[playersWritten_]);
      std::ranges::iota(guesses, says(playersWritten_, entriesWritten_, 0));
      add(guesses);
      requireAtMost(1, guesses);
    }
  }
  while (!hats_.empty()) {
    if (shouldStop()) return false;
    requireEnoughRight(hats_);
    if (!graph_.advance(hats_)) hats_.clear();
  }
  return true;
}

}  // namespace triptych::hats
