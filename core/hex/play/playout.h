#pragma once

#include <span>

#include "core/hex/board/board.h"

namespace triptych::hex {

inline constexpr int kLargestPlayedBoard = 19;

/// A board that can be filled at random very quickly. Its places are numbered along rows that
/// include the sides.
class PlayoutBoard {
 public:
  static constexpr int kPlaces = (kLargestPlayedBoard + 2) * (kLargestPlayedBoard + 2);

  explicit PlayoutBoard(const Board& board);

  int placeOf(Cell cell) const { return (cell.row + 1) * stride_ + cell.column + 1; }
  Cell cellAt(int place) const { return {place % stride_ - 1, place / stride_ - 1}; }
  Colour at(int place) const { return colours_[place]; }
  std::span<const std::uint16_t> emptyPlaces() const {
    return std::span(empty_).first(emptyCount_);
  }

  void play(int place, Colour colour) {
    colours_[place] = colour;
    const std::uint16_t moved = empty_[--emptyCount_];
    empty_[slots_[moved] = slots_[place]] = moved;
  }

  /// Plays to the end at random, except that an attack on a bridge is always answered. `last` is
  /// the place of the move before, or 0. Returns the winner.
  Colour fill(Colour toMove, int last, const RandomSequence& random);

  /// Where `colour` mends a bridge that a stone at `last` has attacked, or 0.
  int bridgeReply(int last, Colour colour, unsigned chance) const;

 private:
  bool blackHasWon() const;

  Size size_;
  int stride_;
  std::array<int, 6> around_{};
  std::array<Colour, kPlaces> colours_{};
  std::array<std::uint16_t, kPlaces> empty_{};
  /// Where each empty place is in `empty_`.
  std::array<std::uint16_t, kPlaces> slots_{};
  int emptyCount_ = 0;
};

}  // namespace triptych::hex
