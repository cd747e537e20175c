// Who was winning at each point of a game, and where that changed.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "core/hex/play/opponent.h"

namespace triptych::hex {

/// What is known of one position.
struct Assessment {
  /// The search's chance that Black wins with no swap to come, whatever is proved.
  double estimate = 0.5;
  /// `Empty` unless it is proved.
  Colour winner = Colour::Empty;
  /// Nothing once the game is over.
  std::optional<Cell> best = {};
  /// How far the search has looked, and how far the solver has.
  std::uint64_t searched = 0;
  std::uint64_t solved = 0;

  /// The estimate, or 0 or 1 once the winner is proved.
  double chance() const;
};

class Review {
 public:
  enum class Fault { None, Likely, Proved };
  /// Asked every few milliseconds, by the calling thread. False means stop.
  using KeepGoing = std::function<bool()>;

  /// Of a line of nodes from the root, on a board that can be played. It takes over what `earlier`
  /// knew of the same positions.
  Review(const Game& game, const std::vector<int>& line, const Review* earlier = nullptr);

  int moves() const { return static_cast<int>(steps_.size()) - 1; }
  /// After that many moves.
  const Assessment& after(int moves) const { return steps_[moves].assessment; }
  Colour toMoveAfter(int moves) const { return steps_[moves].position.toMove; }
  /// Moves are counted from 1. A mistake is proved if it turns a proved win into a proved loss.
  Fault faultOf(int move) const;

  bool isSearched(std::uint64_t positions) const;
  bool isSolved(std::uint64_t positions) const;
  /// Searches each position this far, unless that has been done.
  void search(std::uint64_t positions, const KeepGoing& keepGoing);
  /// Gives the solver up to this many positions for each, from the end of the game backwards.
  void solve(std::uint64_t positions, const KeepGoing& keepGoing);

 private:
  struct Step {
    Position position;
    /// Whose move led here, if it can be judged: it is a stone, played in turn and not swapped.
    Colour mover;
    Assessment assessment = {};
  };

  /// Whether the solver has given up on this many later positions in a row, and so would here.
  bool isOutOfReach(int step, std::uint64_t positions) const;
  void settle(int step, Colour winner, std::optional<Cell> move);

  std::vector<Step> steps_;
};

}  // namespace triptych::hex
