#pragma once

// What the guide is told about a position and its moves. Everything is from the mover's side, with
// the board turned so that the move is in the half nearer the mover's second edge.

#include "core/hex/solver/circuit.h"
#include "core/hex/solver/must_play.h"

namespace triptych::hex::solver {

struct Features {
  static constexpr int kOfMove = 48;
  static constexpr int kOfPosition = 16;

  std::array<float, kOfPosition> position{};
  /// For each cell of `MustPlay::moves`, in order.
  std::vector<std::array<float, kOfMove>> moves;
};

/// `circuits` are the mover's and then the opponent's.
template <class Bits>
Features featuresOf(const Geometry<Bits>& geometry, const Filled<Bits>& filled, int mover,
                    const MustPlay<Bits>& mustPlay, const std::array<Circuit, 2>& circuits);

}  // namespace triptych::hex::solver
