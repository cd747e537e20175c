#pragma once

#include <string_view>

#include "core/hex/board.h"

namespace triptych::hex {

inline constexpr int kLargestRecordBoard = 63;

struct Position {
  Board board;
  Colour toMove = Colour::Black;
};

/// Plays moves that are spaced, run together or numbered ("1.a4 2.swap"), Black first.
/// `swap` swaps pieces. Throws an InputError that gives the move's number.
Position playMoveList(std::string_view text, Size size);

}  // namespace triptych::hex
