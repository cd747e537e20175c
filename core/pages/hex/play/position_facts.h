#pragma once

#include "core/hex/play/network.h"
#include "core/hex/records/game.h"
#include "core/pages/hex/fact_names.h"

namespace triptych {

/// What a record and its board say of one node, without any search.
Facts positionFacts(const hex::Game& game, int node);

/// Both colours' networks of resistors.
struct Networks {
  explicit Networks(const hex::Board& board);

  /// A resistance is unknown where it is infinite, since that colour has lost.
  Facts facts() const;

  hex::Network black;
  hex::Network white;
  /// The move of Shannon's machine. Nothing once the game is over.
  std::optional<hex::Cell> strongestCurrent;
};

/// The numbers on the stones, after the first `step` moves of a line.
struct MoveNumbers {
  MoveNumbers(const hex::Game& game, const std::vector<int>& line, int step);

  /// 0 for a stone that was set up.
  hex::Grid<int> numbers;
  /// The stone that was played last, if it is still there.
  std::optional<hex::Cell> newest;
};

}  // namespace triptych
