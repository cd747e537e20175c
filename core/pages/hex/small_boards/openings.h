#pragma once

#include "core/hex/board/chains.h"
#include "core/pages/hex/running_solution.h"
#include "core/pages/hex/small_boards/small_boards_state.h"

namespace triptych {

/// Which of Black's moves win: on the empty board, and then in a game against perfect play.
class Openings {
 public:
  Openings(OpeningsState state, const Openings* previous);

  /// With White's reply, once that is known.
  const OpeningsState& game() const { return game_; }
  /// About the position that the game has reached.
  const RunningSolution& proved() const { return proved_; }
  hex::Colour winner() const { return winnerOf(proved_.position.board); }
  bool awaitsReply() const;
  bool isComplete() const { return !awaitsReply() && proved_.isOver; }

  Facts facts() const;
  void run(const Reporter& reporter);
  /// The game with this move of Black's. Throws an InputError if it cannot be made now.
  OpeningsState after(hex::Cell cell) const;

 private:
  bool maySwap() const { return game_.swapRule && game_.moves.size() == 1; }
  void startOn(const hex::Position& position);

  OpeningsState asked_;
  OpeningsState game_;
  RunningSolution proved_;
  /// The last map that was finished, since every game comes back to it.
  std::shared_ptr<const RunningSolution> map_;
};

}  // namespace triptych
