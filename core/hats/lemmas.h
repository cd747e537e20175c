#pragma once

// The paper's claims about edges, tried on one strategy.

#include <optional>

#include "core/hats/edges.h"

namespace triptych::hats {

enum class Lemma {
  /// 2(a): at a node, ℓ+ adds up to 6 over the edges that leave, and ℓ− over those that arrive.
  AverageTwo,
  /// 2(b): of two edges from a node, one has at least two continuations.
  OneBranches,
  /// 2(d): ℓ− + ℓ+ = 4.
  Balanced,
  /// 3(a): a layer has as many yellow edges as red.
  YellowMatchesRed,
  /// 3(b): the three edges on one side of a node are all different or all blue.
  ThreeColours,
  /// 3(c): a directed edge is continued, in its direction, by its own colour.
  KeepsColour,
  /// 3(d): the three edges behind a directed edge are all different.
  FedByAll,
  /// Corollary 4: all layers have the same number of yellow edges.
  OneCharacteristic,
};
inline constexpr int kLemmas = 8;

/// Whether the claim speaks of colours, which only a balanced strategy has.
constexpr bool needsBalance(Lemma lemma) {
  return lemma > Lemma::Balanced;
}

/// Every layer that Lemma 3(b) allows.
std::vector<Layer> possibleLayers();

/// The first edge at which the claim fails, if there is one.
std::optional<Edge> counterexample(Lemma lemma, const Strategy& strategy,
                                   const std::vector<Layer>& layers);

}  // namespace triptych::hats
