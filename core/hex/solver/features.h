#pragma once

// What the guide is told about a position and its moves. Everything is from the mover's side, with
// the board turned so that the move is in the half nearer the mover's second edge.

#include <cmath>

#include "core/hex/solver/circuit.h"
#include "core/hex/solver/must_play.h"

namespace triptych::hex::solver {

/// What the guide expects of a position.
struct Outlook {
  /// The logarithm of the odds that the mover wins.
  float odds = 0;
  /// The logarithm of the positions to search if it does, and if it does not.
  float workToWin = 0;
  float workToLose = 0;

  float chance() const { return 1 / (1 + std::exp(-odds)); }
};

/// What the guide expected one move earlier, which serves as a second opinion.
struct Hindsight {
  Outlook outlook;
  /// For the move that was made.
  float preference;
};

struct Features {
  static constexpr int kOfMove = 48;
  static constexpr int kOfPosition = 21;

  std::array<float, kOfPosition> position{};
  /// For each cell of `MustPlay::moves`, in order.
  std::vector<std::array<float, kOfMove>> moves;
};

/// `circuits` are the mover's and then the opponent's.
template <class Bits>
Features featuresOf(const Geometry<Bits>& geometry, const Filled<Bits>& filled, int mover,
                    const MustPlay<Bits>& mustPlay, const std::optional<Hindsight>& hindsight,
                    const std::array<Circuit, 2>& circuits);

}  // namespace triptych::hex::solver
