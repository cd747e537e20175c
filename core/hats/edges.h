#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "core/hats/strategy.h"

namespace triptych::hats {

/// An edge of 3∗C_N: from a hat of `player` to a hat of her right neighbour.
struct Edge {
  Player player;
  Hat from = Hat::Green;
  Hat to = Hat::Green;

  /// Edges are numbered layer by layer, and within a layer in the order 11, 12, 13, 21, …
  constexpr int ordinal() const { return 9 * player.index + 3 * index(from) + index(to); }
  static constexpr Edge withOrdinal(int ordinal) {
    return {{ordinal / 9}, kHats[ordinal % 9 / 3], kHats[ordinal % 3]};
  }
  bool operator==(const Edge&) const = default;
};

/// The edges that extend `edge` admissibly to the left. There are ℓ− of them.
std::vector<Edge> leftContinuations(const Strategy& strategy, Edge edge);
/// The edges that extend `edge` admissibly to the right. There are ℓ+ of them.
std::vector<Edge> rightContinuations(const Strategy& strategy, Edge edge);

/// By (ℓ−, ℓ+): yellow is (3, 1), red (1, 3), blue (2, 2). Each value is its letter.
enum class EdgeColour : char { Yellow = 'Y', Red = 'R', Blue = 'B', Unbalanced = '?' };

constexpr bool isDirected(EdgeColour colour) {
  return colour == EdgeColour::Yellow || colour == EdgeColour::Red;
}

/// The nine edges from one player to the next.
using Layer = std::array<EdgeColour, 9>;

Layer layerBetween(const Table& left, const Table& right);
std::vector<Layer> layers(const Strategy& strategy);
std::string letters(const Layer& layer);

inline EdgeColour colourOf(const std::vector<Layer>& layers, Edge edge) {
  return layers[edge.player.index][edge.ordinal() % 9];
}

int countEdges(const std::vector<Layer>& layers, EdgeColour colour);
bool isBalanced(const std::vector<Layer>& layers);
/// The number of yellow edges in a layer, if the strategy is balanced and all layers agree.
std::optional<int> characteristic(const std::vector<Layer>& layers);

}  // namespace triptych::hats
