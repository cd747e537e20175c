#include "core/hex/play/tree_search.h"

#include <algorithm>
#include <tuple>
#include <utility>

namespace triptych::hex {
namespace {

constexpr std::uint32_t kVisitsBeforeExpanding = 12;

}  // namespace

// Gelly and Silver's weighting, which hands over from the later plays to the move's own results.
float TreeSearch::Node::value() const {
  constexpr float kBias = 1.0F / 2000;
  const auto own = static_cast<float>(visits);
  const auto later = static_cast<float>(laterVisits);
  const float damping = 1 + kBias * later;
  return (static_cast<float>(laterWins) + damping * static_cast<float>(wins)) /
         (later + damping * own);
}

TreeSearch::TreeSearch(const Board& board, Colour toMove, Seed seed, std::size_t mostBytes)
    : start_(board), toMove_(toMove), seeds_(seed) {
  nodes_.reserve(std::max<std::size_t>(mostBytes / sizeof(Node), PlayoutBoard::kPlaces));
  expand(nodes_.emplace_back(), start_, toMove);
}

void TreeSearch::run(int playouts) {
  // The counts have 32 bits.
  for (; playouts > 0 && playouts_ < 4'000'000'000; --playouts) playOnce();
}

std::vector<Opinion> TreeSearch::opinions() const {
  std::vector<Opinion> all;
  for (const Node& child : std::span(nodes_).subspan(1, nodes_.front().children))
    all.push_back({start_.cellAt(child.place), child.visits, child.value()});
  return all;
}

void TreeSearch::expand(Node& node, const PlayoutBoard& board, Colour toMove) {
  if (nodes_.size() + board.emptyPlaces().size() > nodes_.capacity()) return;
  node.firstChild = static_cast<std::uint32_t>(nodes_.size());
  node.children = static_cast<std::uint16_t>(board.emptyPlaces().size());
  const int reply = node.place == 0 ? 0 : board.bridgeReply(node.place, toMove, 0);
  for (const std::uint16_t place : board.emptyPlaces())
    nodes_.push_back({.place = place, .laterWins = std::cmp_equal(place, reply) ? 7U : 4U});
}

void TreeSearch::playOnce() {
  PlayoutBoard board = start_;
  Colour toMove = toMove_;
  // 1. Go down the tree by the best values, and let it grow where it is visited often.
  for (path_ = {nodes_.data()}; path_.back()->children > 0; toMove = opposite(toMove)) {
    Node* best = nullptr;
    float highest = -1;
    for (Node& child : childrenOf(*path_.back()))
      if (const float value = child.value(); value > highest)
        std::tie(best, highest) = std::pair(&child, value);
    board.play(best->place, toMove);
    path_.push_back(best);
    if (best->children == 0 && best->visits >= kVisitsBeforeExpanding)
      expand(*best, board, opposite(toMove));
  }
  // 2. Play the game out. A chain stays a chain, so there is no need to stop at a win.
  const Colour winner =
      board.fill(toMove, path_.back()->place, RandomSequence(seeds_[playouts_++]));

  // 3. Credit the moves on the path, and each sibling whose cell ended up with the mover.
  Colour mover = toMove_;
  for (Node* const node : path_) {
    const std::uint32_t won = winner == mover ? 1 : 0;
    ++node->visits;
    node->wins += 1 - won;
    for (Node& child : childrenOf(*node)) {
      const std::uint32_t played = board.at(child.place) == mover ? 1 : 0;
      child.laterVisits += played;
      child.laterWins += played & won;
    }
    mover = opposite(mover);
  }
}

}  // namespace triptych::hex
