#include "core/three_player/rules.h"

#include <algorithm>
#include <set>

#include "core/common/input_error.h"
#include "core/common/share.h"
#include "core/common/text.h"

namespace triptych::three_player {

Fraction Rules::chance(int winner, int loser) const {
  const auto given = odds.find(std::minmax(winner, loser));
  if (given == odds.end()) return {1, 2};
  return winner < loser ? given->second : 1 - given->second;
}

void Rules::setChance(int winner, int loser, const Fraction& chance) {
  odds[std::minmax(winner, loser)] = winner < loser ? chance : 1 - chance;
  if (chance == Fraction(1, 2)) odds.erase(std::minmax(winner, loser));
}

Fraction parseChance(std::string_view text) {
  const Fraction chance = parseShare(text);
  if (chance == 0 || chance == 1)
    throw InputError("with a chance of " + chance.get_str() +
                     ", one result never occurs and the game never ends");
  if (chance.get_den() > power(10, 18))
    throw InputError(inQuotes(text) + " is too fine: a chance's denominator is at most 10^18");
  return chance;
}

Rules withOdds(Rules rules, const std::vector<std::string>& entries) {
  std::set<std::pair<int, int>> given;
  for (const std::string& entry : entries) {
    const std::size_t colon = entry.find(':');
    const std::size_t equals = entry.find('=');
    if (equals == std::string::npos || colon > equals)
      throw InputError(inQuotes(entry) +
                       " is not odds: 1:2=2/3 says that 1 beats 2 with chance 2/3");
    const auto player = [&](std::string digits) {
      std::erase(digits, ' ');
      return static_cast<int>(
                 parseWholeNumber(digits, "a player in " + inQuotes(entry), 1, rules.players)) -
             1;
    };
    const int winner = player(entry.substr(0, colon));
    const int loser = player(entry.substr(colon + 1, equals - colon - 1));
    if (winner == loser) throw InputError(inQuotes(entry) + " names one player twice");
    const Fraction chance = parseChance(entry.substr(equals + 1));
    if (!given.insert(std::minmax(winner, loser)).second && chance != rules.chance(winner, loser)) {
      throw InputError("two different chances are given that " + std::to_string(winner + 1) +
                       " beats " + std::to_string(loser + 1) + ": " +
                       rules.chance(winner, loser).get_str() + " and " + chance.get_str());
    }
    rules.setChance(winner, loser, chance);
  }
  return rules;
}

std::vector<std::string> formatOdds(const Rules& rules) {
  std::vector<std::string> entries;
  entries.reserve(rules.odds.size());
  for (const auto& [pair, chance] : rules.odds)
    entries.push_back(std::to_string(pair.first + 1) + ':' + std::to_string(pair.second + 1) + '=' +
                      chance.get_str());
  return entries;
}

Lineup Lineup::of(State state) {
  Lineup lineup;
  for (const Result result : kResults)
    if (state.has(result))
      lineup.seen |= std::uint64_t{1} << (8 * index(result.winner) + index(result.loser));
  std::ranges::transform(std::array{state.ring()[0], state.ring()[1], state.waiting},
                         lineup.line.begin(),
                         [](Player player) { return static_cast<std::uint8_t>(player); });
  return lineup;
}

State Lineup::state() const {
  State state{0, kPlayers[line[2]]};
  for (const Result result : kResults)
    if (((seen >> (8 * index(result.winner) + index(result.loser))) & 1U) != 0)
      state.seen |= only(result);
  return state;
}

}  // namespace triptych::three_player
