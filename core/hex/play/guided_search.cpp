#include "core/hex/play/guided_search.h"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <tuple>

#include "core/common/parallel.h"

namespace triptych::hex {
namespace {

constexpr double kCuriosity = 1;
// Below 1, so that moves that the guide dislikes are still tried.
constexpr float kTrustInPreference = 0.7F;
// How much worse than its parent an untried move is taken to be.
constexpr double kDoubtOfUntried = 0.1;

}  // namespace

GuidedSearch::GuidedSearch(Position position, int threads, std::size_t mostBytes)
    : start_(std::move(position)) {
  advisers_.resize(std::min(threads, kMostThreads));
  std::ranges::generate(advisers_, [&] { return Solver::make(start_.board.size()); });
  nodes_.reserve(std::max<std::size_t>(mostBytes / sizeof(Node), 1 + start_.board.size().cells()));
  nodes_.emplace_back();
}

void GuidedSearch::run(int positions) {
  inParallel(0, advisers_.size(), static_cast<int>(advisers_.size()), 1,
             [&](std::uint64_t thread, std::uint64_t) {
               std::unique_lock lock(mutex_);
               for (int k = 0; k < positions && winner() == Colour::Empty; ++k) {
                 Position position = start_;
                 const std::vector<Node*> path = descend(position);
                 lock.unlock();
                 const Insight insight = advisers_[thread]->inspect(position);
                 lock.lock();
                 expand(*path.back(), insight);
                 const double proved = insight.winner == position.toMove ? 1 : 0;
                 credit(path, position.toMove,
                        insight.winner == Colour::Empty ? insight.chance : proved);
               }
               return true;
             });
}

std::vector<Opinion> GuidedSearch::opinions() const {
  std::vector<Opinion> all;
  for (const Node& child : childrenOf(nodes_.front())) {
    const double proved = child.winner == start_.toMove ? 1 : 0;
    if (child.visits > 0)
      all.push_back({start_.board.size().cellAt(child.cell), child.visits,
                     child.winner == Colour::Empty ? child.wins / child.visits : proved});
  }
  return all;
}

std::optional<Cell> GuidedSearch::bestMove() const {
  const std::span<const Node> moves = childrenOf(nodes_.front());
  if (moves.empty()) return std::nullopt;
  return start_.board.size().cellAt(std::ranges::max(moves, {}, [&](const Node& move) {
                                      return std::tuple(move.winner == start_.toMove,
                                                        move.winner == Colour::Empty, move.visits);
                                    }).cell);
}

// A visit counts as a loss until its result is in, which sends other threads elsewhere.
std::vector<GuidedSearch::Node*> GuidedSearch::descend(Position& position) {
  const Size size = position.board.size();
  std::vector<Node*> path{nodes_.data()};
  for (Node* node = path.back(); node->children > 0; path.push_back(node)) {
    for (const Node& filled :
         std::span(nodes_).subspan(node->firstChild + node->children, node->filled))
      position.board[size.cellAt(filled.cell)] = filled.winner;
    node = &mostPromising(*node, position.toMove);
    position.board[size.cellAt(node->cell)] = position.toMove;
    position.toMove = opposite(position.toMove);
  }
  for (Node* const node : path) ++node->visits;
  return path;
}

GuidedSearch::Node& GuidedSearch::mostPromising(const Node& parent, Colour mover) {
  const double untried = 1 - parent.wins / parent.visits - kDoubtOfUntried;
  const double curiosity = kCuriosity * std::sqrt(parent.visits);
  Node* best = &nodes_[parent.firstChild];
  double highest = -1;
  for (Node& child : std::span(best, parent.children)) {
    const double value = (child.visits > 0 ? child.wins / child.visits : untried) +
                         curiosity * child.prior / (1 + child.visits);
    if (value > highest && child.winner != opposite(mover))
      std::tie(best, highest) = std::pair(&child, value);
  }
  return *best;
}

void GuidedSearch::expand(Node& leaf, const Insight& insight) {
  const Size size = start_.board.size();
  if (insight.winner != Colour::Empty) leaf.winner = insight.winner;
  if (leaf.winner != Colour::Empty || leaf.children > 0 ||
      nodes_.size() + size.cells() > nodes_.capacity())
    return;

  const auto add = [&](Cell cell, float prior, Colour colour) {
    nodes_.push_back(
        {.prior = prior, .cell = static_cast<std::uint8_t>(size.indexOf(cell)), .winner = colour});
  };
  leaf.firstChild = static_cast<std::uint32_t>(nodes_.size());
  leaf.children = static_cast<std::uint8_t>(insight.candidates.size());
  float total = 0;
  for (const auto& [cell, preference] : insight.candidates) {
    add(cell, std::pow(preference, kTrustInPreference), Colour::Empty);
    total += nodes_.back().prior;
  }
  for (Node& child : std::span(nodes_).last(leaf.children)) child.prior /= total;
  for (const Cell cell : insight.dead) add(cell, 0, Colour::Black);
  for (const Cell cell : insight.captured[0]) add(cell, 0, Colour::Black);
  for (const Cell cell : insight.captured[1]) add(cell, 0, Colour::White);
  leaf.filled = static_cast<std::uint8_t>(nodes_.size() - leaf.firstChild - leaf.children);
}

// If any move wins, a candidate does. So the mover has lost once all the candidates are refuted.
void GuidedSearch::credit(const std::vector<Node*>& path, Colour toMove, double chance) {
  for (Node* const node : std::views::reverse(path)) {
    chance = 1 - chance;
    node->wins += chance;
    const std::span<const Node> moves = childrenOf(*node);
    if (std::ranges::count(moves, toMove, &Node::winner) > 0) node->winner = toMove;
    if (!moves.empty() &&
        std::ranges::count(moves, opposite(toMove), &Node::winner) == std::ssize(moves))
      node->winner = opposite(toMove);
    toMove = opposite(toMove);
  }
}

}  // namespace triptych::hex
