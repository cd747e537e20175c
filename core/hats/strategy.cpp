#include "core/hats/strategy.h"

#include "core/common/input_error.h"
#include "core/common/text.h"

namespace triptych::hats {

Table tableFromDigits(std::string_view digits) {
  if (const auto bad = digits.find_first_not_of("123"); bad != std::string_view::npos) {
    throw InputError(inQuotes(firstCharacter(digits.substr(bad))) +
                     " is not a hat colour: a guess is 1, 2 or 3");
  }
  Table table;
  if (digits.size() != table.guesses.size())
    throw InputError("a table has 9 guesses, not " + std::to_string(digits.size()));
  for (std::size_t k = 0; k < digits.size(); ++k) table.guesses[k] = kHats[digits[k] - '1'];
  return table;
}

std::string toDigits(const Table& table) {
  std::string digits;
  for (const Hat guess : table.guesses) digits += static_cast<char>('0' + number(guess));
  return digits;
}

Strategy::Strategy(std::vector<Table> tables) : tables_(std::move(tables)) {
  checkPlayers(std::ssize(tables_));
}

Hat Strategy::guess(Player player, const Colouring& hats) const {
  return table(player).guess(hats[leftOf(player).index], hats[rightOf(player).index]);
}

int Strategy::rightGuesses(const Colouring& hats) const {
  int right = 0;
  for (int seat = 0; seat < players(); ++seat) right += guess({seat}, hats) == hats[seat] ? 1 : 0;
  return right;
}

void checkPlayers(std::int64_t players) {
  if (players < kFewestPlayers || players > kMostPlayers) {
    throw InputError("a cycle has " + withCommas(kFewestPlayers) + " to " +
                     withCommas(kMostPlayers) + " players, not " + std::to_string(players));
  }
}

}  // namespace triptych::hats
