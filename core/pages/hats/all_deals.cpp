#include "core/pages/hats/all_deals.h"

#include <algorithm>
#include <numeric>

#include "core/hats/defeats.h"
#include "core/hats/kinds.h"

namespace triptych {

using namespace hats;

AllDeals::AllDeals(const Strategy& strategy) {
  const int players = strategy.players();
  if (players > kMostPlayers) return;
  right.resize(power(3, players).get_ui());
  for (int rank = 0; rank < std::ssize(right); ++rank)
    right[rank] = strategy.rightGuesses(colouringWithRank(rank, players));
}

Facts AllDeals::facts() const {
  Facts facts{fact::kDeals, fact::kDefeats, fact::kMeanRight};
  if (right.empty()) return facts;
  const Integer deals = integer(right.size());
  return facts.set(fact::kDeals, deals)
      .set(fact::kDefeats, integer(std::ranges::count(right, 0)), Basis::Enumerated)
      .set(fact::kMeanRight, fraction(std::reduce(right.begin(), right.end()), deals),
           Basis::Enumerated);
}

// Guessing at random, each player is wrong in two cases of three.
TypicalDefeats::TypicalDefeats(int count)
    : players(count),
      random(power(2, count)),
      paper(countDefeats(makeStrategy(count == 4 ? Kind::Chi2 : Kind::Chi3, count))),
      best(countDefeats(makeStrategy(Kind::Best, count))) {}

Facts TypicalDefeats::facts() const {
  return Facts()
      .set(fact::kPlayers, players)
      .set(fact::kRandomChance, chanceOfWinning(random, players))
      .set(fact::kPapersChance, chanceOfWinning(paper, players))
      .set(fact::kBestChance, chanceOfWinning(best, players));
}

}  // namespace triptych
