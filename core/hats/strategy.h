#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace triptych::hats {

inline constexpr int kFewestPlayers = 3;
inline constexpr int kMostPlayers = 100'000;

enum class Hat : std::uint8_t { Green, Orange, Purple };
inline constexpr std::array kHats{Hat::Green, Hat::Orange, Hat::Purple};

constexpr int index(Hat hat) {
  return static_cast<int>(hat);
}

/// The 1, 2 or 3 that people see.
constexpr int number(Hat hat) {
  return index(hat) + 1;
}

/// That many colours further on, round the three.
constexpr Hat shifted(Hat hat, int by) {
  return kHats[(index(hat) + by % 3 + 3) % 3];
}

/// A seat at the table, counted from 0.
struct Player {
  int index = 0;

  constexpr int number() const { return index + 1; }
  bool operator==(const Player&) const = default;
};

/// A hat for each player.
using Colouring = std::vector<Hat>;

/// Between a colouring of a few players and its place, from 0, in dictionary order.
Colouring colouringWithRank(int rank, int players);
int rankOf(const Colouring& hats);

/// One player's guesses: the row is her left neighbour's hat, the column her right neighbour's.
struct Table {
  std::array<Hat, 9> guesses{};

  constexpr Hat guess(Hat left, Hat right) const { return guesses[3 * index(left) + index(right)]; }
  constexpr Hat& guess(Hat left, Hat right) { return guesses[3 * index(left) + index(right)]; }
  /// Whether the path left, own, right is admissible: she guesses wrong on it.
  constexpr bool admits(Hat left, Hat own, Hat right) const { return guess(left, right) != own; }
  bool operator==(const Table&) const = default;
};

/// A guess of left·ofLeft + right·ofRight + constant modulo 3, with colours counted from 0.
struct AffineGuess {
  int ofLeft;
  int ofRight;
  int constant;
};

/// Nothing if the table is not of that form.
std::optional<AffineGuess> asAffine(const Table& table);

/// From nine digits, row by row. Throws an InputError for anything else.
Table tableFromDigits(std::string_view digits);
std::string toDigits(const Table& table);

/// A table for each player on a cycle.
class Strategy {
 public:
  /// Throws an InputError if there are too few or too many.
  explicit Strategy(std::vector<Table> tables);

  int players() const { return static_cast<int>(tables_.size()); }
  const std::vector<Table>& tables() const { return tables_; }
  const Table& table(Player player) const { return tables_[player.index]; }
  Table& table(Player player) { return tables_[player.index]; }

  /// The player in any seat, counting round the cycle in either direction.
  Player at(int seat) const { return {(seat % players() + players()) % players()}; }
  Player leftOf(Player player) const { return at(player.index - 1); }
  Player rightOf(Player player) const { return at(player.index + 1); }

  Hat guess(Player player, const Colouring& hats) const;
  bool isRight(Player player, const Colouring& hats) const {
    return guess(player, hats) == hats[player.index];
  }
  int rightGuesses(const Colouring& hats) const;

  bool operator==(const Strategy&) const = default;

 private:
  std::vector<Table> tables_;
};

/// Throws an InputError unless a cycle can have this many players.
void checkPlayers(std::int64_t players);

}  // namespace triptych::hats
