#include "core/hats/strategy_file.h"

#include <algorithm>

#include "core/common/formats.h"
#include "core/common/text.h"

namespace triptych::hats {
namespace {

// With the spaces and quotes that word processors and spreadsheets put in place of plain ones.
bool isSeparator(std::string_view character) {
  static constexpr std::array<std::string_view, 15> kSeparators{
      " ",      ",",      ";",      "\t", "\"", "'", "\u00a0", "\u2009",
      "\u202f", "\u200b", "\ufeff", "‘",  "’",  "“", "”"};
  return std::ranges::find(kSeparators, character) != kSeparators.end();
}

// A line without its separators and its comment.
std::string contentOf(std::string_view line) {
  std::string content;
  while (!line.empty() && line.front() != '#') {
    const std::string_view character = firstCharacter(line);
    if (isDigit(line.front()) || !isSeparator(character)) content += character;
    line.remove_prefix(character.size());
    // A spreadsheet may write 2 as 2.0.
    const std::size_t zerosEnd = std::min(line.size(), line.find_first_not_of('0', 1));
    if (isDigit(character.front()) && line.starts_with(".0") &&
        (zerosEnd == line.size() || !isDigit(line[zerosEnd])))
      line.remove_prefix(zerosEnd);
  }
  return content;
}

// A title may be in any alphabet. But a table with a stray mark in front is not a title: skipping
// it would lose a player.
bool isTitle(std::string_view content) {
  if (isLetter(content.front())) return true;
  const std::string_view rest = content.substr(firstCharacter(content).size());
  const bool isAscii = static_cast<unsigned char>(content.front()) < 0x80;
  return !isAscii && (rest.empty() || !std::ranges::all_of(rest, isDigit));
}

// A cell such as #REF! would otherwise be read as the start of a comment.
bool hasSpreadsheetError(std::string_view line) {
  static constexpr std::array<std::string_view, 7> kErrors{"#REF!",  "#N/A",  "#VALUE!", "#DIV/0!",
                                                           "#NAME?", "#NUM!", "#NULL!"};
  const std::string_view comment = line.substr(std::min(line.find('#'), line.size()));
  return std::ranges::any_of(kErrors,
                             [&](std::string_view error) { return comment.starts_with(error); });
}

// The most guesses in a row, with nothing between them but marks from `between`.
std::size_t longestRun(std::string_view content, std::string_view between) {
  constexpr std::string_view kHeadingOfColumns = "111213212223313233";
  if (content.ends_with(kHeadingOfColumns)) content.remove_suffix(kHeadingOfColumns.size());
  std::size_t longest = 0;
  std::size_t run = 0;
  for (const char c : content) {
    if (c >= '1' && c <= '3') {
      longest = std::max(longest, ++run);
    } else if (!between.contains(c)) {
      run = 0;
    }
  }
  return longest;
}

// Skipping such a line would lose a player, and reading it might make a player of a heading.
void refuseIfTable(std::string_view title) {
  if (longestRun(title, "|/-[](){}") >= 9)
    throw InputError(
        "this line has nine guesses and a label; remove the label or, if the line is a heading, "
        "begin it with #");
  if (longestRun(title, "") >= 7)
    throw InputError(
        "this line is nearly a table, but some of its cells are not guesses; if it is a heading, "
        "begin it with #");
}

std::string_view takeLine(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
  text.remove_prefix(line.size());
  text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
  return line;
}

}  // namespace

bool looksLikeStrategy(std::string_view text) {
  while (!text.empty()) {
    const std::string content = contentOf(takeLine(text));
    const bool isNumbers = content.size() >= 6 && std::ranges::all_of(content, isDigit);
    if (isNumbers || longestRun(content, "|/-[](){}") >= 8) return true;
  }
  return false;
}

Strategy parseStrategy(std::string_view text) {
  if (text.find_first_not_of(" \t\r\n") != std::string_view::npos && !looksLikeStrategy(text))
    refuseUnknownFormat();
  std::vector<Table> tables;
  for (std::size_t lineNumber = 1; !text.empty(); ++lineNumber) {
    const std::string_view line = takeLine(text);
    const std::string content = contentOf(line);
    try {
      if (hasSpreadsheetError(line))
        throw InputError("a cell holds a spreadsheet's error, not a guess");
      if (content.empty() || (tables.empty() && isTitle(content))) {
        refuseIfTable(content);
        continue;
      }
      if (tables.size() == kMostPlayers)
        throw InputError("a cycle has at most " + withCommas(kMostPlayers) + " players");
      tables.push_back(tableFromDigits(content));
    } catch (const InputError& error) {
      throw InputError("line " + std::to_string(lineNumber) + ": " + error.what());
    }
  }
  if (tables.empty())
    throw InputError("no tables found: each player needs a line of nine guesses, and nothing else");
  return Strategy(std::move(tables));
}

std::string formatStrategy(const Strategy& strategy) {
  std::string text =
      "# One player a line: her guesses when her left and right neighbours wear\n"
      "# 11 12 13, 21 22 23, 31 32 33.\n";
  for (const Table& table : strategy.tables()) text += toDigits(table) + '\n';
  return text;
}

}  // namespace triptych::hats
