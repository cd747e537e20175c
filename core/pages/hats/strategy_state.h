#pragma once

#include <map>
#include <optional>

#include "core/common/json.h"
#include "core/hats/kinds.h"

namespace triptych {

inline constexpr int kMostPlayersShown = 999;

/// The strategy that the hat pages share: a ready-made one, a rule or a common table, and the
/// tables changed by hand.
struct StrategyState {
  hats::Kind kind = hats::Kind::Chi3;
  int players = 6;
  Seed seed = 1;
  /// By seat.
  std::map<int, hats::Table> edits;
  /// At most one of these is set, and then it takes the place of the kind.
  std::optional<std::string> rule = {};
  std::optional<hats::Table> common = {};

  /// From the text of a strategy file. Throws an InputError.
  static StrategyState fromFile(std::string_view text);

  hats::Strategy strategy() const;
  bool isReadyMade() const { return edits.empty() && !rule && !common; }

  /// Drops the edits. Choosing `Random` again deals another, and `Algebraic` needs few players.
  void choose(hats::Kind chosen);
  /// Keeps the kind where it exists, and the edits of the players who stay.
  /// Throws an InputError if the rule fails for a new player.
  void resize(int count);
  /// Throws an InputError.
  void setRule(const std::string& text);
  void setCommon(const hats::Table& table);
  /// Everyone keeps the common table, as a change by hand of her own.
  void separateTables();
  /// With a common table, for everyone.
  void setTable(hats::Player player, const hats::Table& table);

  /// As a page's state, with the one part "strategy".
  Json toJson() const;
  static StrategyState read(const Field& state);
};

}  // namespace triptych
