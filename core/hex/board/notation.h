#pragma once

#include <string>
#include <string_view>

#include "core/hex/board/board.h"

namespace triptych::hex {

/// a to z, then aa, ab, …
std::string columnName(int column);
std::string cellName(Cell cell);
std::string_view colourName(Colour colour);

/// Reads b, w, black or white, in either case. Throws an InputError.
Colour parseColour(std::string_view text);

/// A rhombus of letters, with coordinates and no last line end.
std::string boardAsText(const Board& board);

/// Reads a name such as "c3", in either case. Throws an InputError unless it is on the board.
Cell parseCell(std::string_view text, Size size);

/// A cell, or all those between two corners such as "a1:c3". Throws an InputError.
std::vector<Cell> parseRectangle(std::string_view text, Size size);

/// Reads "11", or columns and rows as "6x5". Throws an InputError unless both are 1 to `largest`.
Size parseSize(std::string_view text, int largest);

}  // namespace triptych::hex
