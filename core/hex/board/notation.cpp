#include "core/hex/board/notation.h"

#include <algorithm>

#include "core/common/input_error.h"
#include "core/common/text.h"

namespace triptych::hex {

std::string columnName(int column) {
  std::string letters;
  for (int rest = column; rest >= 0; rest = rest / 26 - 1)
    letters.insert(letters.begin(), static_cast<char>('a' + rest % 26));
  return letters;
}

std::string cellName(Cell cell) {
  return columnName(cell.column) + std::to_string(cell.row + 1);
}

std::string_view colourName(Colour colour) {
  if (colour == Colour::Empty) return "empty";
  return colour == Colour::Black ? "black" : "white";
}

Colour parseColour(std::string_view text) {
  for (const Colour colour : {Colour::Black, Colour::White})
    if (equalsIgnoringCase(text, colourName(colour)) ||
        equalsIgnoringCase(text, colourName(colour).substr(0, 1)))
      return colour;
  throw InputError(inQuotes(text) + " is not a colour: write black or white");
}

std::string boardAsText(const Board& board) {
  std::string text = "   ";
  for (int column = 0; column < board.size().columns; ++column)
    text += (column < 26 ? " " : "") + columnName(column);
  for (int row = 0; row < board.size().rows; ++row) {
    text += '\n' + std::string(row + (row < 9 ? 1 : 0), ' ') + std::to_string(row + 1) + ' ';
    for (int column = 0; column < board.size().columns; ++column)
      text += {' ', ".BW"[static_cast<int>(board[{column, row}])]};
  }
  return text;
}

Cell parseCell(std::string_view text, Size size) {
  const auto letters = text.substr(0, std::ranges::find_if_not(text, isLetter) - text.begin());
  const auto digits = text.substr(letters.size());
  if (letters.empty() || digits.empty() || !std::ranges::all_of(digits, isDigit))
    throw InputError(inQuotes(text) + " is not a cell: write a column and a row, such as c3");

  constexpr int kOffEveryBoard = 1'000'000;
  int column = 0;
  int row = 0;
  for (const char c : letters)
    column = std::min(26 * column + toLower(c) - 'a' + 1, kOffEveryBoard);
  for (const char c : digits) row = std::min(10 * row + c - '0', kOffEveryBoard);
  const Cell cell{column - 1, row - 1};
  if (!size.contains(cell)) {
    throw InputError(inQuotes(text) + " is off the board, which runs from a1 to " +
                     cellName({size.columns - 1, size.rows - 1}));
  }
  return cell;
}

std::vector<Cell> parseRectangle(std::string_view text, Size size) {
  const Cell first = parseCell(text.substr(0, text.find(':')), size);
  const Cell last = parseCell(text.substr(text.find(':') + 1), size);
  const auto [left, right] = std::minmax(first.column, last.column);
  const auto [top, bottom] = std::minmax(first.row, last.row);
  std::vector<Cell> cells;
  for (int row = top; row <= bottom; ++row)
    for (int column = left; column <= right; ++column) cells.push_back({column, row});
  return cells;
}

Size parseSize(std::string_view text, int largest) {
  const auto side = [&](std::string_view digits) {
    return static_cast<int>(parseWholeNumber(digits, "a side of the board", 1, largest));
  };
  for (const std::string_view times : {"x", "X", "×"}) {
    if (const auto place = text.find(times); place != std::string_view::npos)
      return {side(text.substr(0, place)), side(text.substr(place + times.size()))};
  }
  return {side(text), side(text)};
}

}  // namespace triptych::hex
