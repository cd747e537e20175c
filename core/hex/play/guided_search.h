#pragma once

#include <mutex>

#include "core/hex/play/tree_search.h"
#include "core/hex/solver/solver.h"

namespace triptych::hex {

/// A tree search that asks the solver about each new position instead of playing it out. So it
/// fills dead and captured cells, tries only the solver's candidates, and ends a line at a virtual
/// connection. Elsewhere it averages the guide's guesses, by the rule called PUCT.
class GuidedSearch {
 public:
  static constexpr int kMostThreads = 16;

  /// The solver must take the board. When the tree has used its bytes, it stops growing.
  GuidedSearch(Position position, int threads, std::size_t mostBytes = kMostTreeBytes);

  /// Each thread looks at this many positions, or fewer if the winner is proved.
  void run(int positions);
  /// `Empty` unless it is proved.
  Colour winner() const { return nodes_.front().winner; }
  /// Empty if the winner could be seen without searching.
  std::vector<Opinion> opinions() const;
  /// One that is proved to win, or else the most tried of those not proved to lose.
  std::optional<Cell> bestMove() const;

 private:
  struct Node {
    std::uint32_t firstChild = 0;
    std::uint32_t visits = 0;
    /// The sum of the chances of the player who made the move.
    double wins = 0;
    float prior = 0;
    std::uint8_t cell = 0;
    std::uint8_t children = 0;
    /// How many nodes after its children stand for cells to fill, each with its `winner`'s colour.
    std::uint8_t filled = 0;
    Colour winner = Colour::Empty;
  };

  std::span<const Node> childrenOf(const Node& node) const {
    return std::span(nodes_).subspan(node.firstChild, node.children);
  }
  /// Makes the moves on the way to a leaf, and returns the nodes.
  std::vector<Node*> descend(Position& position);
  Node& mostPromising(const Node& parent, Colour mover);
  void expand(Node& leaf, const Insight& insight);
  /// `chance` is that of the side to move at the leaf.
  void credit(const std::vector<Node*>& path, Colour toMove, double chance);

  Position start_;
  std::vector<std::unique_ptr<Solver>> advisers_;
  /// Held except while a position is inspected.
  std::mutex mutex_;
  /// Never reallocated, and its pages are touched only as it grows.
  std::vector<Node> nodes_;
};

}  // namespace triptych::hex
