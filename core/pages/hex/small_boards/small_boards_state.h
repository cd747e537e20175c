#pragma once

#include "core/common/json.h"
#include "core/hex/records/game.h"

namespace triptych {

/// Its openings take minutes, and those of the next size are out of reach.
inline constexpr int kLargestSolvedHere = 8;

/// A game against perfect play, from the empty board. The person is Black.
struct OpeningsState {
  int side = 5;
  bool swapRule = false;
  /// If the last is Black's, White's reply is left to the analysis.
  std::vector<hex::Move> moves = {};

  hex::Position position() const;
  /// Back to the person's last turn.
  void takeBack() { moves.resize((moves.size() - 1) / 2 * 2); }
  bool operator==(const OpeningsState&) const = default;
};

struct StealingState {
  int side = 5;
  /// Black's first move, if the user has chosen it.
  std::optional<hex::Cell> spare = {};

  bool operator==(const StealingState&) const = default;
};

/// As a page's state, with the parts "census", "openings" and "stealing".
struct SmallBoardsState {
  int side = 4;
  OpeningsState openings = {};
  StealingState stealing = {};

  Json toJson() const;
  static SmallBoardsState read(const Field& state);
};

}  // namespace triptych
