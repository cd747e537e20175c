#pragma once

#include "core/hats/edges.h"
#include "ui/kit/page/target.h"

namespace triptych::ui {

/// One entry of a player's table.
struct GuessPlace {
  hats::Player player;
  hats::Hat left = {};
  hats::Hat right = {};

  /// From 0 to 8, row by row.
  int entry() const { return 3 * index(left) + index(right); }
  static GuessPlace withEntry(hats::Player player, int entry) {
    return {player, hats::kHats[entry / 3], hats::kHats[entry % 3]};
  }
  int ordinal() const { return 9 * player.index + entry(); }
  static GuessPlace withOrdinal(int ordinal) { return withEntry({ordinal / 9}, ordinal % 9); }
  bool operator==(const GuessPlace&) const = default;
};

/// A node of the edge diagram.
struct HatNode {
  hats::Player player;
  hats::Hat hat = {};

  int ordinal() const { return 3 * player.index + index(hat); }
  static HatNode withOrdinal(int ordinal) { return {{ordinal / 3}, hats::kHats[ordinal % 3]}; }
};

inline constexpr TargetKind<hats::Edge> kEdgeTarget{"edge"};
inline constexpr TargetKind<GuessPlace> kGuessTarget{"guess"};
inline constexpr TargetKind<HatNode> kHatNodeTarget{"node"};
/// These two go by seat.
inline constexpr TargetKind<> kPlayerTarget{"player"};
inline constexpr TargetKind<> kHatTarget{"hat"};
/// By rank in dictionary order.
inline constexpr TargetKind<> kDealTarget{"colouring"};
/// A value of N.
inline constexpr TargetKind<> kPlayerCountTarget{"players"};

/// Like `kind.in(target)`, but only if it belongs to one of so many players.
template <class Value>
std::optional<Value> seated(const TargetKind<Value>& kind, const std::optional<Target>& target,
                            int players) {
  const std::optional<Value> value = kind.in(target);
  return value && value->player.index < players ? value : std::nullopt;
}

}  // namespace triptych::ui
