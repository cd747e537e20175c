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

Colouring colouringWithRank(int rank, int players) {
  Colouring hats(players);
  for (int seat = players - 1; seat >= 0; --seat, rank /= 3) hats[seat] = kHats[rank % 3];
  return hats;
}

int rankOf(const Colouring& hats) {
  int rank = 0;
  for (const Hat hat : hats) rank = 3 * rank + index(hat);
  return rank;
}

std::optional<AffineGuess> asAffine(const Table& table) {
  const Hat first = table.guess(Hat::Green, Hat::Green);
  const AffineGuess fit{index(shifted(table.guess(Hat::Orange, Hat::Green), -index(first))),
                        index(shifted(table.guess(Hat::Green, Hat::Orange), -index(first))),
                        index(first)};
  for (const Hat left : kHats) {
    for (const Hat right : kHats)
      if (table.guess(left, right) !=
          shifted(first, fit.ofLeft * index(left) + fit.ofRight * index(right)))
        return std::nullopt;
  }
  return fit;
}

}  // namespace triptych::hats
