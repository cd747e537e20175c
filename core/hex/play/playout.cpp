#include "core/hex/play/playout.h"

#include <bit>
#include <utility>

namespace triptych::hex {

PlayoutBoard::PlayoutBoard(const Board& board) : size_(board.size()), stride_(size_.columns + 2) {
  for (std::size_t k = 0; k < around_.size(); ++k)
    around_[k] = placeOf(kDirections[k]) - placeOf({0, 0});
  for (int place = 0; place < stride_ * (size_.rows + 2); ++place) {
    const Cell cell = cellAt(place);
    colours_[place] = colourAt(board, cell);
    if (colours_[place] != Colour::Empty) continue;
    if (!size_.contains(cell)) {
      colours_[place] = Colour::Black;  // A corner, where nobody may reply.
      continue;
    }
    slots_[place] = static_cast<std::uint16_t>(emptyCount_);
    empty_[emptyCount_++] = static_cast<std::uint16_t>(place);
  }
}

Colour PlayoutBoard::fill(Colour toMove, int last, const RandomSequence& random) {
  for (; emptyCount_ > 0; toMove = opposite(toMove)) {
    const std::uint64_t chance = random[emptyCount_];
    const int reply = last == 0 ? 0 : bridgeReply(last, toMove, static_cast<unsigned>(chance));
    last = reply != 0 ? reply : empty_[(chance >> 32U) * emptyCount_ >> 32U];
    play(last, toMove);
  }
  return blackHasWon() ? Colour::Black : Colour::White;
}

// Round the attacker, a bridge shows as a stone, a gap and a stone.
int PlayoutBoard::bridgeReply(int last, Colour colour, unsigned chance) const {
  unsigned own = 0;
  unsigned gaps = 0;
  for (unsigned k = 0; k < 6; ++k) {
    own |= static_cast<unsigned>(colours_[last + around_[k]] == colour) << k;
    gaps |= static_cast<unsigned>(colours_[last + around_[k]] == Colour::Empty) << k;
  }
  gaps &= (own << 1U | own >> 5U) & (own >> 1U | own << 5U);
  if (gaps == 0) return 0;
  const unsigned first = chance % 6;
  return last + around_[(first + std::countr_zero((gaps | gaps << 6U) >> first)) % 6];
}

// Each row is a bitboard. Whenever more of one is reached, the row above is looked at again.
bool PlayoutBoard::blackHasWon() const {
  std::array<std::uint32_t, kLargestPlayedBoard + 2> stones{};
  std::array<std::uint32_t, kLargestPlayedBoard + 2> reached{~0U};
  for (int row = 0; row < size_.rows; ++row)
    for (int column = 0; column < size_.columns; ++column)
      stones[row + 1] |=
          static_cast<std::uint32_t>(colours_[placeOf({column, row})] == Colour::Black) << column;
  for (int row = 1; row <= size_.rows;) {
    std::uint32_t now = stones[row] & (reached[row] | reached[row - 1] | reached[row - 1] >> 1U |
                                       reached[row + 1] | reached[row + 1] << 1U);
    for (std::uint32_t before = 0; std::exchange(before, now) != now;)
      now = stones[row] & (now | now << 1U | now >> 1U);
    const bool grew = std::exchange(reached[row], now) != now;
    if (now == 0) return false;
    row += grew && row > 1 ? -1 : 1;
  }
  return true;
}

}  // namespace triptych::hex
