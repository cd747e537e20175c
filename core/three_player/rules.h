#pragma once

// The game with more players, or unequal ones. Here players are numbers from 0.

#include <algorithm>
#include <array>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "core/common/exact.h"
#include "core/three_player/state.h"

namespace triptych::three_player {

inline constexpr int kMostPlayers = 8;

struct Rules {
  int players = 3;
  /// The chance that the lower number beats the higher, where that is not ½.
  std::map<std::pair<int, int>, Fraction> odds = {};
  /// Only three players can start anywhere but at the beginning.
  State start = {};

  Fraction chance(int winner, int loser) const;
  void setChance(int winner, int loser, const Fraction& chance);
  bool isFair() const { return odds.empty(); }
  bool isPlain() const { return players == 3 && isFair(); }

  bool operator==(const Rules&) const = default;
};

/// Reads 2/3, 0.6, 0,6 or 60%, exactly. Throws an InputError unless it is strictly between 0 and 1.
Fraction parseChance(std::string_view text);

/// Reads entries such as "1:2=2/3". Throws an InputError, also if two of them disagree.
Rules withOdds(Rules rules, const std::vector<std::string>& entries);
std::vector<std::string> formatOdds(const Rules& rules);

/// A state of the game with any number of players. The first two in line are in the ring.
struct Lineup {
  /// Bit 8·winner + loser.
  std::uint64_t seen = 0;
  std::array<std::uint8_t, kMostPlayers> line{0, 1, 2, 3, 4, 5, 6, 7};

  static Lineup of(State state);
  /// For three players.
  State state() const;

  bool isOver(int players) const { return std::popcount(seen) == players * (players - 1); }
  /// `side` is 0 if the lower number in the ring wins, and 1 otherwise. The loser goes to the back.
  Lineup after(int side, int players) const {
    Lineup next{seen | std::uint64_t{1} << (8U * line[side] + line[1 - side]), line};
    next.line[0] = std::min(line[side], line[2]);
    next.line[1] = std::max(line[side], line[2]);
    for (int place = 2; place + 1 < players; ++place) next.line[place] = line[place + 1];
    next.line[players - 1] = line[1 - side];
    return next;
  }

  auto operator<=>(const Lineup&) const = default;
};

}  // namespace triptych::three_player
