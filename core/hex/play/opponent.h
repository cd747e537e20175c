#pragma once

#include <functional>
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
};

struct Thought {
  Move move = {};
  std::uint64_t playouts = 0;
  /// Empty if there was no search.
  std::vector<Opinion> opinions = {};
};

/// Hears the best so far every few milliseconds, and returns whether to go on.
using ThoughtReport = std::function<bool(const Thought&)>;

/// The game must not be over, nor the board too large. With the swap rule, it opens with a move
/// that is hard to judge, and takes over one that is too good.
Thought chooseMove(const Position& position, bool swapRule, const Effort& effort,
                   const ThoughtReport& report = {});

}  // namespace triptych::hex
