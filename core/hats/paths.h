#pragma once

// Admissible paths that the proof builds.

#include <optional>
#include <vector>

#include "core/hats/edges.h"

namespace triptych::hats {

/// The same game seen from behind the table: player k changes places with player N + 1 − k.
Strategy mirrored(const Strategy& strategy);

/// A defeat made as in Lemma 2(c), from an edge with ℓ− + ℓ+ ≥ 5.
struct ClosingPath {
  Edge heavy;
  /// Whether the path grows to the right, which it does if ℓ− = 3.
  bool rightwards;
  /// The player whose hat is chosen last, to make the ends meet.
  Player closer;
  Colouring hats;
};

/// Nothing if the strategy is balanced.
std::optional<ClosingPath> closingPath(const Strategy& strategy);

/// An admissible path to the right whose edges all have one colour.
struct ColourPath {
  std::vector<Edge> edges;
  /// If so, its length is a multiple of N.
  bool closes = false;
};

/// The shortest one that returns to `start`. If none does, one that gets furthest from it.
ColourPath followColour(const Strategy& strategy, const std::vector<Layer>& layers, Edge start);

/// The paper's u coordinates: for each of the first `columns` players of the covering, the row of
/// each hat, chosen so that the yellow edges of balanced layers run level.
std::vector<std::array<int, 3>> levelRows(const std::vector<Layer>& layers, int columns);

}  // namespace triptych::hats
