#include "core/hex/play/tree_search.h"

#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>

namespace triptych::hex {
namespace {

constexpr std::uint32_t kVisitsBeforeExpanding = 12;
// An inspection costs about as much as forty playouts.
constexpr std::uint32_t kVisitsBeforeInspecting = 60;
constexpr float kWeightOfPrior = 1;
constexpr float kCuriosity = 0.1F;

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

TreeSearch::TreeSearch(const Board& board, Colour toMove, Seed seed,
                       std::unique_ptr<Solver> adviser, std::size_t mostBytes)
    : start_(board), toMove_(toMove), seeds_(seed), adviser_(std::move(adviser)) {
  nodes_.reserve(std::max<std::size_t>(mostBytes / sizeof(Node), 2 * PlayoutBoard::kPlaces));
  Node& root = nodes_.emplace_back();
  expand(root, start_, toMove);
  if (adviser_) inspect(root, start_, toMove);
  // If the game is decided, plain playouts still find the move that is hardest to answer.
  if (std::exchange(root.winner, Colour::Empty) != Colour::Empty) adviser_.reset();
}

void TreeSearch::run(int playouts) {
  // The counts have 32 bits.
  for (; playouts > 0 && playouts_ < 4'000'000'000; --playouts) playOnce();
}

std::vector<Opinion> TreeSearch::opinions() const {
  std::vector<Opinion> all;
  for (const Node& child :
       std::span(nodes_).subspan(nodes_.front().firstChild, nodes_.front().children))
    all.push_back({start_.cellAt(child.place), child.visits, child.value()});
  return all;
}

void TreeSearch::expand(Node& node, const PlayoutBoard& board, Colour toMove) {
  if (!hasRoom(board)) return;
  node.firstChild = static_cast<std::uint32_t>(nodes_.size());
  node.children = static_cast<std::uint16_t>(board.emptyPlaces().size());
  const int reply = node.place == 0 ? 0 : board.bridgeReply(node.place, toMove, 0);
  for (const std::uint16_t place : board.emptyPlaces())
    nodes_.push_back({.place = place, .laterWins = place == reply ? 7U : 4U});
}

// The candidates keep their counts, but lose their subtrees, which may use the cells now filled.
void TreeSearch::inspect(Node& node, const PlayoutBoard& board, Colour toMove) {
  node.isInspected = true;
  const Insight insight = adviser_->inspect({board.toBoard(), toMove});
  node.winner = insight.winner;
  if (node.winner != Colour::Empty || !hasRoom(board)) return;

  const std::span<Node> before = childrenOf(node);
  node.firstChild = static_cast<std::uint32_t>(nodes_.size());
  node.children = static_cast<std::uint16_t>(insight.candidates.size());
  for (const auto& [cell, preference] : insight.candidates) {
    const auto place = static_cast<std::uint16_t>(board.placeOf(cell));
    const auto old = std::ranges::find(before, place, &Node::place);
    Node& child = nodes_.emplace_back(old == before.end() ? Node{.place = place} : *old);
    child.children = 0;
    child.prior = kWeightOfPrior * std::sqrt(preference);
  }
  const auto fill = [&](const std::vector<Cell>& cells, Colour colour) {
    for (const Cell cell : cells)
      nodes_.push_back(
          {.place = static_cast<std::uint16_t>(board.placeOf(cell)), .winner = colour});
    node.filled = static_cast<std::uint8_t>(node.filled + cells.size());
  };
  fill(insight.dead, toMove);
  fill(insight.captured[0], Colour::Black);
  fill(insight.captured[1], Colour::White);
}

TreeSearch::Node& TreeSearch::mostPromising(const Node& parent) {
  Node* best = nullptr;
  float highest = -1;
  const float curiosity = kCuriosity * std::sqrt(std::log(static_cast<float>(parent.visits + 1)));
  for (Node& child : childrenOf(parent)) {
    float value = child.value();
    if (parent.isInspected)
      value += (child.prior + curiosity) / std::sqrt(static_cast<float>(child.visits + 1));
    if (value > highest) std::tie(best, highest) = std::pair(&child, value);
  }
  return *best;
}

void TreeSearch::playOnce() {
  PlayoutBoard board = start_;
  Colour toMove = toMove_;
  // 1. Go down the tree by the best values, and let it grow where it is visited often.
  Node* node = nodes_.data();
  for (path_ = {node}; node->children > 0 && node->winner == Colour::Empty; path_.push_back(node)) {
    for (const Node& cell :
         std::span(nodes_).subspan(node->firstChild + node->children, node->filled))
      board.play(cell.place, cell.winner);
    node = &mostPromising(*node);
    board.play(node->place, toMove);
    toMove = opposite(toMove);
    if (adviser_ && !node->isInspected && node->visits >= kVisitsBeforeInspecting &&
        path_.back()->isInspected)
      inspect(*node, board, toMove);
    if (node->children == 0 && node->winner == Colour::Empty &&
        node->visits >= kVisitsBeforeExpanding)
      expand(*node, board, toMove);
  }
  // 2. Play the game out. A chain stays a chain, so there is no need to stop at a win.
  const RandomSequence random(seeds_[playouts_++]);
  credit(board,
         node->winner != Colour::Empty ? node->winner : board.fill(toMove, node->place, random));
}

// To the moves on the path, and to each sibling whose cell ended up with the mover.
void TreeSearch::credit(const PlayoutBoard& board, Colour winner) {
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
