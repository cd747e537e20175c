#include "core/hats/kinds.h"

#include <algorithm>

#include "core/common/input_error.h"
#include "core/common/text.h"

namespace triptych::hats {
namespace {

using Renaming = std::array<Hat, 3>;

template <class Rule>
Table tabulate(const Rule& rule) {
  Table table;
  for (const Hat left : kHats)
    for (const Hat right : kHats) table.guess(left, right) = rule(left, right);
  return table;
}

// Everyone plays `common`, but colours are renamed by `twist` as they cross the seam.
Strategy twisted(std::string_view common, const Renaming& twist, int players) {
  const Table table = tableFromDigits(common);
  Renaming untwist{};
  for (const Hat hat : kHats) untwist[index(twist[index(hat)])] = hat;
  std::vector tables(players, table);
  tables.front() = tabulate([&](Hat l, Hat r) { return table.guess(twist[index(l)], r); });
  tables.back() = tabulate([&](Hat l, Hat r) { return table.guess(l, untwist[index(r)]); });
  return Strategy(std::move(tables));
}

// The guess a·left + b·right + c modulo 3, with the colours 1, 2, 3 standing for 0, 1, 2.
Table linear(int a, int b, int c) {
  return tabulate([=](Hat l, Hat r) { return kHats[(a * index(l) + b * index(r) + c + 6) % 3]; });
}

Strategy algebraic(int players) {
  if (players == 3) return Strategy({linear(-1, -1, 0), linear(-1, -1, -1), linear(-1, -1, 1)});
  return Strategy({linear(1, 1, 0), linear(-1, -1, 0), linear(1, -1, 0), linear(1, -1, 0)});
}

// Defeated only by all orange and all purple.
Strategy twoDefeats(int players) {
  std::vector tables(players, tableFromDigits("211233211"));
  tables.front() = tableFromDigits("111233211");
  return Strategy(std::move(tables));
}

Strategy atRandom(int players, Seed seed) {
  const RandomSequence random(seed);
  std::vector<Table> tables(players);
  std::uint64_t position = 0;
  for (Table& table : tables)
    for (Hat& guess : table.guesses) guess = kHats[random.below(3, position++)];
  return Strategy(std::move(tables));
}

}  // namespace

Kind kindNamed(std::string_view text) {
  std::string known;
  for (std::size_t k = 0; k < kKindNames.size(); ++k) {
    if (std::ranges::equal(text, kKindNames[k], {}, toLower)) return static_cast<Kind>(k);
    known += k == 0 ? "" : ", ";
    known += kKindNames[k];
  }
  throw InputError(inQuotes(text) + " is not a kind of strategy; the kinds are " + known);
}

Strategy allBlue(int players) {
  return exists(Kind::Algebraic, players) ? algebraic(players)
                                          : Strategy(std::vector(players, linear(1, 1, 0)));
}

Strategy makeStrategy(Kind kind, int players, Seed seed) {
  using enum Hat;
  checkPlayers(players);
  if (!exists(kind, players)) {
    throw InputError("the algebraic strategy exists only for 3 or 4 players, not " +
                     std::to_string(players));
  }
  switch (kind) {
    case Kind::Chi3: return twisted("211232331", {Orange, Purple, Green}, players);
    case Kind::Chi3Mirror: return twisted("211232331", {Purple, Green, Orange}, players);
    case Kind::Chi2: return twisted("311232213", {Orange, Green, Purple}, players);
    case Kind::Algebraic: return algebraic(players);
    case Kind::Random: return atRandom(players, seed);
    case Kind::Best: break;
  }
  if (players % 3 == 0) return makeStrategy(Kind::Chi3, players);
  return players == 4 ? makeStrategy(Kind::Chi2, players) : twoDefeats(players);
}

}  // namespace triptych::hats
