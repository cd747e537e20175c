#include "ui/three_player/state_graph.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "core/common/random.h"
#include "core/three_player/state_space.h"

namespace triptych::ui {

using namespace three_player;

namespace {

// Tries each move of one item to another place, and keeps those that `improves` accepts.
template <class Item, class Improves>
bool tryMoves(std::vector<Item>& items, const Improves& improves) {
  bool improved = false;
  const auto move = [&](std::ptrdiff_t from, std::ptrdiff_t to) {
    Item item = std::move(items[from]);
    items.erase(items.begin() + from);
    items.insert(items.begin() + to, std::move(item));
  };
  for (std::ptrdiff_t from = 0; from < std::ssize(items); ++from) {
    for (std::ptrdiff_t to = 0; to < std::ssize(items); ++to) {
      if (from == to) continue;
      move(from, to);
      if (improves()) {
        improved = true;
      } else {
        move(to, from);
      }
    }
  }
  return improved;
}

}  // namespace

const StateGraph& StateGraph::of(Nodes nodes, Scope scope) {
  static std::map<std::pair<Nodes, Scope>, StateGraph> arranged;
  const auto found = arranged.find({nodes, scope});
  if (found != arranged.end()) return found->second;
  return arranged.emplace(std::pair(nodes, scope), StateGraph(nodes, scope)).first->second;
}

StateGraph::StateGraph(Nodes nodes, Scope scope)
    : nodes_(nodes), states_(scope == Scope::All ? allStates() : reachableStates()) {
  if (showsClasses()) states_ = classesOf(states_);
  for (const State state : reachableStates()) reachable_[nodeOf(state)] = true;

  // A block is the rows with one set of results. Moves within a column never leave their block.
  std::map<ResultSet, Column> bySet;
  for (const State state : states_) {
    Column& block = bySet[state.seen];
    if (block.empty() || showsClasses()) block.emplace_back();
    block.back().push_back(state);
    if (state.isOver()) continue;
    const State first = nodeOf(state.after(state.ring()[0]));
    const State second = nodeOf(state.after(state.ring()[1]));
    moves_.push_back({state, first, first == second});
    if (first != second) moves_.push_back({state, second, false});
  }
  std::array<std::vector<Column>, 7> blocks;
  for (const auto& [seen, block] : bySet) blocks[std::popcount(seen)].push_back(block);
  place(blocks);

  if (!showsClasses() && scope == Scope::All) return;  // Too many moves to draw.
  for (const Move& move : moves_) {
    std::vector<Move>& links = links_[6 - move.from.order()];
    const auto same = [&](const Move& link) {
      return rows_[link.from] == rows_[move.from] && rows_[link.to] == rows_[move.to];
    };
    if (move.from.seen != move.to.seen && std::ranges::none_of(links, same)) links.push_back(move);
  }
  untangle(blocks);
  if (showsClasses()) restartFromShuffles(blocks);
}

State StateGraph::nodeOf(State state) const {
  return showsClasses() ? representative(state) : state;
}

bool StateGraph::contains(State state) const {
  return std::ranges::contains(states_, nodeOf(state));
}

int StateGraph::crossings() const {
  int count = 0;
  for (const std::vector<Move>& links : links_)
    for (const Move& a : links)
      for (const Move& b : links)
        count += rows_[a.from] < rows_[b.from] && rows_[a.to] > rows_[b.to] ? 1 : 0;
  return count;
}

void StateGraph::untangle(std::array<std::vector<Column>, 7>& blocks) {
  double least = cost();
  const auto improves = [&] {
    for (const std::vector<Column>& column : blocks) {
      int row = 0;
      for (const Column& block : column) {
        for (const Row& states : block) {
          for (const State state : states) rows_[state] = row;
          ++row;
        }
      }
    }
    const double now = cost();
    if (now >= least) return false;
    least = now;
    return true;
  };
  for (bool improved = true; improved;) {
    improved = false;
    for (std::vector<Column>& column : blocks) {
      improved |= tryMoves(column, improves);
      for (Column& block : column) improved |= tryMoves(block, improves);
    }
  }
  place(blocks);
}

void StateGraph::restartFromShuffles(std::array<std::vector<Column>, 7> best) {
  const RandomSequence random(1);
  std::uint64_t drawn = 0;
  double least = cost();
  for (int attempt = 0; attempt < 24; ++attempt) {
    auto blocks = best;
    for (std::vector<Column>& column : blocks) {
      for (int k = 1; k < std::ssize(column); ++k)
        std::swap(column[k], column[random.below(k + 1, drawn++)]);
    }
    place(blocks);
    untangle(blocks);
    if (cost() >= least) continue;
    least = cost();
    best = blocks;
  }
  place(best);
}

void StateGraph::place(const std::array<std::vector<Column>, 7>& blocks) {
  for (std::size_t k = 0; k < blocks.size(); ++k) {
    columns_[k].clear();
    for (const Column& block : blocks[k]) {
      for (const Row& row : block) {
        for (const State state : row) rows_[state] = static_cast<int>(columns_[k].size());
        columns_[k].push_back(row);
      }
    }
  }
}

// Crossings first, then short lines. All terms are exact in binary, so every platform agrees.
double StateGraph::cost() const {
  const auto height = [&](State node) {
    return rows_[node] - static_cast<double>(columns_[6 - node.order()].size()) / 2;
  };
  double climb = 0;
  for (const Move& move : moves_) climb += std::abs(height(move.to) - height(move.from));
  return crossings() + climb / 8;
}

}  // namespace triptych::ui
