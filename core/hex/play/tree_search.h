#pragma once

#include <vector>

#include "core/hex/play/playout.h"

namespace triptych::hex {

inline constexpr std::size_t kMostTreeBytes = std::size_t{256} * 1000 * 1000;

/// What a search thinks of one move.
struct Opinion {
  Cell cell;
  std::uint64_t visits = 0;
  /// That the mover wins the playouts after it.
  double chance = 0.5;
};

/// Monte Carlo tree search with RAVE: until a move has been tried often, it is judged by the
/// playouts in which it was played at any time.
class TreeSearch {
 public:
  /// The board must have an empty cell. When the tree has used its bytes, it stops growing.
  TreeSearch(const Board& board, Colour toMove, Seed seed, std::size_t mostBytes = kMostTreeBytes);

  void run(int playouts);
  std::size_t bytes() const { return nodes_.size() * sizeof(Node); }
  /// Of each empty cell, in one fixed order.
  std::vector<Opinion> opinions() const;

 private:
  /// Wins are those of the player who made the move.
  struct Node {
    std::uint32_t firstChild = 0;
    std::uint16_t children = 0;
    std::uint16_t place = 0;
    std::uint32_t visits = 0;
    std::uint32_t wins = 0;
    std::uint32_t laterVisits = 8;
    std::uint32_t laterWins = 4;

    float value() const;
  };

  std::span<Node> childrenOf(const Node& node) {
    return std::span(nodes_).subspan(node.firstChild, node.children);
  }
  void expand(Node& node, const PlayoutBoard& board, Colour toMove);
  void playOnce();

  PlayoutBoard start_;
  Colour toMove_;
  RandomSequence seeds_;
  std::uint64_t playouts_ = 0;
  /// Never reallocated, and its pages are touched only as it grows.
  std::vector<Node> nodes_;
  std::vector<Node*> path_;
};

}  // namespace triptych::hex
