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

// A spreadsheet's row with "n/a" or "#REF!" in its first cell looks like a title or a comment.
bool hasSpoiltFirstCell(std::string_view line) {
  const std::size_t end = std::min(line.find_first_of(",;\t"), line.size());
  const std::string_view first = line.substr(0, end);
  const std::string rest = contentOf(line.substr(end));
  const bool isComment = first.starts_with('#') && (first.size() < 2 || !isLetter(first[1]));
  return !isComment && rest.size() == 8 && rest.find_first_not_of("123") == std::string::npos &&
         std::ranges::count(line, line[end]) >= 8;
}

// The most guesses in a row, with only punctuation between them.
std::string longestRunOfGuesses(std::string_view line) {
  std::string longest;
  std::string run;
  for (const char c : line) {
    if (c >= '1' && c <= '3') {
      run += c;
    } else if (isDigit(c) || isLetter(c)) {
      run.clear();
    }
    // Eighteen are enough to tell a table from the heading of its columns.
    if (run.size() > longest.size() && run.size() <= 19) longest = run;
  }
  return longest;
}

// Skipping such a line would lose a player, and reading it might make a player of a heading.
bool holdsTable(std::string_view content) {
  const std::string run = longestRunOfGuesses(content);
  return run.size() >= 9 && run != "111213212223313233";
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
    if (isNumbers || longestRunOfGuesses(content).size() >= 8) return true;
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
    const bool isSkipped = content.empty() || (tables.empty() && isTitle(content));
    const bool isLabelled = isSkipped && holdsTable(content);
    if (isSkipped && !isLabelled && !hasSpoiltFirstCell(line)) continue;
    try {
      if (isLabelled)
        throw InputError(
            "this line has nine guesses and a label; remove the label or, if the line is a "
            "heading, begin it with #");
      if (isSkipped) throw InputError("the first of this row's nine cells is not a guess");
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
