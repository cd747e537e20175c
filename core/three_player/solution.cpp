#include "core/three_player/solution.h"

#include "core/three_player/chain.h"

namespace triptych::three_player {
Solution solve() {
  std::vector<Lineup> starts(kStates);
  for (int ordinal = 0; ordinal < kStates; ++ordinal)
    starts[ordinal] = Lineup::of(State::withOrdinal(ordinal));
  const Chain chain(3, starts);
  const auto [means, meanSquares] = chain.meansAndMeanSquares({});
  Solution solution;
  for (int k = 0; k < chain.size(); ++k) {
    solution.mean[chain.states()[k].state()] = means[k];
    solution.variance[chain.states()[k].state()] = meanSquares[k] - means[k] * means[k];
  }
  return solution;
}

std::vector<Fraction> lengthDistribution(State start, int longest) {
  std::vector<Fraction> chances;
  PerState<Integer> games;
  games[start] = 1;
  for (int rounds = 0; rounds <= longest; ++rounds) {
    Integer ended;
    PerState<Integer> next;
    for (int ordinal = 0; ordinal < kStates; ++ordinal) {
      const State state = State::withOrdinal(ordinal);
      if (games[state] == 0) continue;
      if (state.isOver()) {
        ended += games[state];
      } else {
        for (const Player winner : state.ring()) next[state.after(winner)] += games[state];
      }
    }
    chances.push_back(fraction(ended, power(2, rounds)));
    games = std::move(next);
  }
  return chances;
}

}  // namespace triptych::three_player
