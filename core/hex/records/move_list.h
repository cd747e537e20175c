#pragma once

// Games that are written as a plain run of moves, Black first. Readers throw an InputError that
// gives the move's number.

#include <optional>
#include <string_view>

#include "core/hex/records/game.h"

namespace triptych::hex {

/// Whether the text begins with a move or a move's number, or has nothing in it.
bool startsLikeMoveList(std::string_view text);
/// Moves may be spaced, run together or numbered ("1.a4 2.swap"). `swap` swaps pieces. Numbers
/// count either moves or pairs of moves, and decide the order, so a list may be set in columns.
Game readMoveList(std::string_view text, Size size);

/// Whether the text is meant as a link, of whatever site.
bool isLink(std::string_view text);
/// From HexWorld or trmph.
Game readLink(std::string_view text);

/// The line that ends at `end`, with HexWorld's cursor at `cursor`, which is on it. Throws an
/// InputError if the line sets up stones or swaps late, which a link cannot say.
std::string hexWorldLink(const Game& game, int end, int cursor);

}  // namespace triptych::hex
