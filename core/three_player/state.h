#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <string>
#include <string_view>

// Two of three players meet in each round. The winner stays, and the third replaces the loser. The
// game ends when all six results "i beats j" have occurred.
namespace triptych::three_player {

enum class Player : std::uint8_t { One, Two, Three };
inline constexpr std::array kPlayers{Player::One, Player::Two, Player::Three};

constexpr int index(Player player) {
  return static_cast<int>(player);
}

constexpr int number(Player player) {
  return index(player) + 1;
}

constexpr Player third(Player a, Player b) {
  return kPlayers[3 - index(a) - index(b)];
}

struct Result {
  Player winner;
  Player loser;

  constexpr bool operator==(const Result&) const = default;
};

/// In the order of a state's bits.
inline constexpr std::array<Result, 6> kResults{{{Player::One, Player::Two},
                                                 {Player::Two, Player::One},
                                                 {Player::One, Player::Three},
                                                 {Player::Three, Player::One},
                                                 {Player::Two, Player::Three},
                                                 {Player::Three, Player::Two}}};

/// A set of results: bit k stands for `kResults[k]`.
using ResultSet = std::uint8_t;
inline constexpr int kResultSets = 64;

constexpr ResultSet only(Result result) {
  const int pair = index(result.winner) + index(result.loser) - 1;
  return static_cast<ResultSet>(1U << (2 * pair + (result.winner < result.loser ? 0 : 1)));
}

/// The results seen so far, and who is in the ring. The default is the start, 000000|12.
struct State {
  ResultSet seen = 0;
  Player waiting = Player::Three;

  /// The two who play next, lower number first.
  constexpr std::array<Player, 2> ring() const {
    return {waiting == Player::One ? Player::Two : Player::One,
            waiting == Player::Three ? Player::Two : Player::Three};
  }
  constexpr bool has(Result result) const { return (seen & only(result)) != 0; }
  /// How many results are still to come.
  constexpr int order() const { return 6 - std::popcount(seen); }
  constexpr bool isOver() const { return order() == 0; }

  /// `winner` must be in the ring.
  constexpr State after(Player winner) const {
    const Player loser = third(winner, waiting);
    return {static_cast<ResultSet>(seen | only({winner, loser})), loser};
  }

  /// States are numbered by their results, then by the ring in the order 12, 13, 23.
  constexpr int ordinal() const { return 3 * seen + 2 - index(waiting); }
  static constexpr State withOrdinal(int ordinal) {
    return {static_cast<ResultSet>(ordinal / 3), kPlayers[2 - ordinal % 3]};
  }
  constexpr bool operator==(const State&) const = default;
};

/// After the lower number in the ring wins, and after the higher.
constexpr std::array<State, 2> successors(State state) {
  return {state.after(state.ring()[0]), state.after(state.ring()[1])};
}

inline constexpr int kStates = 3 * kResultSets;

/// A value for each state.
template <class Value>
struct PerState {
  std::array<Value, kStates> values{};

  Value& operator[](State state) { return values[state.ordinal()]; }
  const Value& operator[](State state) const { return values[state.ordinal()]; }
};

/// Such as "100110|12".
std::string toText(State state);
/// Throws an InputError that says what a state looks like.
State parseState(std::string_view text);

}  // namespace triptych::three_player
