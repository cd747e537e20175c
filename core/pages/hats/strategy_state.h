#pragma once

#include <map>

#include "core/common/json.h"
#include "core/hats/kinds.h"

namespace triptych {

inline constexpr int kMostPlayersShown = 999;

/// The strategy that the hat pages share: a ready-made one, and the tables changed by hand.
struct StrategyState {
  hats::Kind kind = hats::Kind::Chi3;
  int players = 6;
  Seed seed = 1;
  /// By seat.
  std::map<int, hats::Table> edits;

  /// From the text of a strategy file. Throws an InputError.
  static StrategyState fromFile(std::string_view text);

  hats::Strategy strategy() const;

  /// Drops the edits. Choosing `Random` again deals another, and `Algebraic` needs few players.
  void choose(hats::Kind chosen);
  /// Keeps the kind where it exists, and the edits of the players who stay.
  void resize(int count);
  void setTable(hats::Player player, const hats::Table& table);

  /// As a page's state, with the one part "strategy".
  Json toJson() const;
  static StrategyState read(const Field& state);
};

}  // namespace triptych
