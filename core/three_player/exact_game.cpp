#include "core/three_player/exact_game.h"

#include "core/three_player/chain.h"

namespace triptych::three_player {

const Solution& fairSolution() {
  static const Solution kSolution = solve();
  return kSolution;
}

ExactGame::ExactGame(State from) : start(from) {
  Fraction longer = 1;
  for (const Fraction& chance : lengthDistribution(start, 60)) {
    longer -= chance;
    if (longer > Fraction(1, 2)) ++median;
    if (chances.size() == kLongGame) tail = longer;
    chances.push_back(toDouble(chance));
  }
  const Rules rules{.start = start};
  const Chain chain(rules);
  const std::vector<Fraction> expected = chain.expectedVisits(rules);
  for (int k = 0; k < chain.size(); ++k) visits[chain.states()[k].state()] = expected[k];
}

}  // namespace triptych::three_player
