#pragma once

#include <functional>
#include <mutex>
#include <optional>

#include "core/hex/play/tree_search.h"
#include "core/hex/records/game.h"

namespace triptych::hex {

/// `Empty` if nobody has a chain.
Colour winnerOf(const Board& board);

/// Whether the side to move could swap pieces: the board is square, and has one stone, the other's.
bool canSwap(const Position& position);

/// A move that wins at once or, failing that, one that stops the other side from doing so.
std::optional<Cell> urgentMove(const Board& board, Colour toMove);

struct Effort {
  /// With none, the move is that of Shannon's machine.
  std::uint64_t playouts = 0;
  /// Each thread grows a tree of its own, and their counts are added.
  int threads = 1;
  Seed seed = 1;
  /// How many positions the solver may analyse for each thousand playouts, once the board is small
  /// enough.
  int solverShare = 0;
};

struct Thought {
  Move move = {};
  std::uint64_t playouts = 0;
  /// Empty if there was no search.
  std::vector<Opinion> opinions = {};
  /// `Empty` unless it is proved.
  Colour winner = Colour::Empty;
};

/// Hears the best so far every few milliseconds, and returns whether to go on.
using ThoughtReport = std::function<bool(const Thought&)>;

/// It keeps its proofs from move to move. Once it has proved a win, it spends all its effort on
/// keeping it, and goes on past that effort unless the report stops it.
class Opponent {
 public:
  /// The game must not be over, nor the board too large. With the swap rule, it opens with a move
  /// that is hard to judge, and takes over one that is too good.
  Thought choose(const Position& position, bool swapRule, const Effort& effort,
                 const ThoughtReport& report = {});

 private:
  /// Whether the position comes from the one last proved won, by the winning move and one reply.
  bool followsProof(const Position& position) const;
  void keepWin(Position position, Cell move);
  /// How many positions to analyse for each batch of playouts.
  std::uint64_t solverAllowance(const Position& position, const Effort& effort, bool isWinning);
  void tryToSolve(const Position& position, int threads, std::uint64_t nodes, Thought& thought);

  /// Figures share an opponent, and any thread may be computing one.
  std::mutex mutex_;
  Size size_;
  std::unique_ptr<Solver> solver_;
  /// With the winning move made, and the loser to move.
  std::optional<Position> won_;
};

}  // namespace triptych::hex
