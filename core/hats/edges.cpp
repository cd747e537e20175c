#include "core/hats/edges.h"

#include <algorithm>

namespace triptych::hats {
namespace {

EdgeColour colourFor(int leftWays, int rightWays) {
  if (leftWays + rightWays != 4) return EdgeColour::Unbalanced;
  if (leftWays == 2) return EdgeColour::Blue;
  return leftWays == 3 ? EdgeColour::Yellow : EdgeColour::Red;
}

int countIn(const Layer& layer, EdgeColour colour) {
  return static_cast<int>(std::ranges::count(layer, colour));
}

}  // namespace

std::vector<Edge> leftContinuations(const Strategy& strategy, Edge edge) {
  std::vector<Edge> found;
  for (const Hat before : kHats) {
    if (strategy.table(edge.player).admits(before, edge.from, edge.to))
      found.push_back({strategy.leftOf(edge.player), before, edge.from});
  }
  return found;
}

std::vector<Edge> rightContinuations(const Strategy& strategy, Edge edge) {
  const Player next = strategy.rightOf(edge.player);
  std::vector<Edge> found;
  for (const Hat after : kHats) {
    if (strategy.table(next).admits(edge.from, edge.to, after))
      found.push_back({next, edge.to, after});
  }
  return found;
}

Layer layerBetween(const Table& left, const Table& right) {
  Layer layer;
  for (int ordinal = 0; ordinal < 9; ++ordinal) {
    const Edge edge = Edge::withOrdinal(ordinal);
    int leftWays = 0;
    int rightWays = 0;
    for (const Hat other : kHats) {
      leftWays += left.admits(other, edge.from, edge.to) ? 1 : 0;
      rightWays += right.admits(edge.from, edge.to, other) ? 1 : 0;
    }
    layer[ordinal] = colourFor(leftWays, rightWays);
  }
  return layer;
}

std::vector<Layer> layers(const Strategy& strategy) {
  std::vector<Layer> all(strategy.players());
  for (int seat = 0; seat < strategy.players(); ++seat)
    all[seat] = layerBetween(strategy.table({seat}), strategy.table(strategy.at(seat + 1)));
  return all;
}

std::string letters(const Layer& layer) {
  std::string word;
  for (const EdgeColour colour : layer) word += static_cast<char>(colour);
  return word;
}

int countEdges(const std::vector<Layer>& layers, EdgeColour colour) {
  int count = 0;
  for (const Layer& layer : layers) count += countIn(layer, colour);
  return count;
}

bool isBalanced(const std::vector<Layer>& layers) {
  return countEdges(layers, EdgeColour::Unbalanced) == 0;
}

std::optional<int> characteristic(const std::vector<Layer>& layers) {
  const int yellow = countIn(layers.front(), EdgeColour::Yellow);
  const auto agrees = [&](const Layer& layer) {
    return countIn(layer, EdgeColour::Yellow) == yellow;
  };
  if (!isBalanced(layers) || !std::ranges::all_of(layers, agrees)) return std::nullopt;
  return yellow;
}

}  // namespace triptych::hats
