#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "core/hex/records/game.h"

namespace triptych::hex {

inline constexpr int kLargestSolvedBoard = 11;

constexpr bool isSolvable(Size size) {
  return size.columns <= kLargestSolvedBoard && size.rows <= kLargestSolvedBoard;
}

struct Solution {
  Colour winner;
  /// A winning one, if the side to move wins and the game is not over.
  std::optional<Cell> move;
  /// The winner would still win if every other empty cell were the loser's.
  std::vector<Cell> carrier;
};

/// What can be seen in a position without searching.
struct Insight {
  struct Candidate {
    Cell cell;
    /// A guess at the chance that it is the best.
    float preference;
  };

  /// `Empty` if it takes a search.
  Colour winner = Colour::Empty;
  std::vector<Cell> dead;
  /// By Black, and by White.
  std::array<std::vector<Cell>, 2> captured;
  /// Any other move loses, dead and captured cells aside. Empty if the opponent threatens nothing.
  std::vector<Cell> mustPlay = {};
  /// If any move wins, one of these does. The most promising come first.
  std::vector<Candidate> candidates = {};
};

/// Exact answers for one size of board. What it has proved, it remembers for later questions.
class Solver {
 public:
  /// Asked at every new position. False means stop.
  using KeepGoing = std::function<bool()>;
  using MoveReport = std::function<void(Cell move, bool wins)>;

  /// Throws an InputError if the board is too large.
  static std::unique_ptr<Solver> make(Size size, std::size_t mostBytes = 380'000'000);
  virtual ~Solver() = default;

  virtual Insight inspect(const Position& position) = 0;
  /// Nothing if it is stopped. Here and below, the threads take turns to call back.
  virtual std::optional<Solution> solve(const Position& position, int threads = 1,
                                        const KeepGoing& keepGoing = {}) = 0;
  /// Settles every empty cell, the easier ones first. Returns whether it finished.
  virtual bool solveMoves(const Position& position, int threads, const MoveReport& report,
                          const KeepGoing& keepGoing = {}) = 0;
  /// How many positions it has analysed in searching.
  virtual std::uint64_t nodes() const = 0;
};

}  // namespace triptych::hex
