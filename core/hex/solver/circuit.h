#pragma once

// How one side's prospects look, as a network of resistors in which full connections are wires too.
// It affects only the speed of a proof, never its truth.

#include "core/hex/solver/connections.h"

namespace triptych::hex::solver {

struct Circuit {
  struct Place {
    /// The share of the whole that passes through it.
    float current = 0;
    /// From 0 at the first edge to 1 at the second.
    float potential = 0;
    /// To each edge: above ½ for a full connection, above 0 for a semi, and more for a small
    /// carrier.
    std::array<float, 2> closeness{};
    int anchorsJoined = 0;
  };

  float resistance = 0;
  int anchors = 0;
  /// By place in the arena.
  std::array<Place, kCapacity<Wide>> places{};
};

template <class Set>
Circuit solveCircuit(const Arena<Set>& arena, const Connections<Set>& connections);

}  // namespace triptych::hex::solver
