#pragma once

// The solver's plain twin, and small positions to try them both on.

#include <unordered_map>

#include "core/hex/board/chains.h"
#include "core/hex/play/opponent.h"

namespace triptych::test {

/// Tries every move, and knows nothing of Hex but the rules. For up to 16 empty cells or so.
class Minimax {
 public:
  explicit Minimax(const hex::Position& position)
      : board_(position.board),
        empty_(cellsOf(board_, hex::Colour::Empty)),
        toMove_(position.toMove) {}

  hex::Colour winner() { return winnerFrom(0, 0, toMove_); }

 private:
  // A chain stays a chain, so games are played to a full board.
  hex::Colour winnerFrom(unsigned taken, unsigned black, hex::Colour mover) {
    const auto [known, isNew] =
        winners_.try_emplace(std::uint64_t{taken} << 32U | black, opposite(mover));
    hex::Colour& result = known->second;
    if (!isNew) return result;
    if (taken + 1 == 1U << empty_.size()) {
      for (std::size_t k = 0; k < empty_.size(); ++k)
        board_[empty_[k]] = (black >> k & 1U) != 0 ? hex::Colour::Black : hex::Colour::White;
      return result = winnerOf(board_);
    }
    for (unsigned cell = 1; cell < 1U << empty_.size() && result != mover; cell <<= 1U)
      if ((taken & cell) == 0)
        result = winnerFrom(taken | cell, mover == hex::Colour::Black ? black | cell : black,
                            opposite(mover));
    return result;
  }

  hex::Board board_;
  std::vector<hex::Cell> empty_;
  hex::Colour toMove_;
  std::unordered_map<std::uint64_t, hex::Colour> winners_;
};

inline hex::Colour winnerByMinimax(const hex::Position& position) {
  return Minimax(position).winner();
}

inline hex::Position afterMove(hex::Position position, hex::Cell cell) {
  position.apply({0, {hex::Move::Kind::Stone, position.toMove, cell}});
  return position;
}

/// Random stones, with about this many cells empty. A stone that would make a chain changes colour.
inline hex::Position openPosition(hex::Size size, int empty, Seed seed) {
  const RandomSequence random(seed);
  hex::Position position{hex::Board(size),
                         random.coin(0) ? hex::Colour::Black : hex::Colour::White};
  std::vector<hex::Cell> cells = cellsOf(position.board, hex::Colour::Empty);
  for (std::uint64_t draw = 1; std::ssize(cells) > empty; draw += 2) {
    const auto chosen = cells.begin() + random.below(static_cast<int>(cells.size()), draw);
    hex::Colour& stone = position.board[*chosen];
    stone = random.coin(draw + 1) ? hex::Colour::Black : hex::Colour::White;
    if (winnerOf(position.board) != hex::Colour::Empty) stone = opposite(stone);
    cells.erase(chosen);
  }
  return position;
}

/// From 2×2 to 6×6, square or not.
inline hex::Size smallSize(Seed seed) {
  return {2 + static_cast<int>(seed % 5), 2 + static_cast<int>(seed / 5 % 5)};
}

}  // namespace triptych::test
