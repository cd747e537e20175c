#include "core/three_player/solution.h"

namespace triptych::three_player {
namespace {

// Solves x(S) = cost(S) + (x(S₁) + x(S₂))/2, with x = 0 once the game is over. A round either adds
// a result or keeps the set as it is, so each set is a system of three equations in which only
// fuller sets, solved already, appear as constants.
template <class Cost>
PerState<Fraction> expectedTotal(const Cost& cost) {
  const Fraction half(1, 2);
  PerState<Fraction> total;
  for (int seen = kResultSets - 2; seen >= 0; --seen) {
    std::vector rows(3, std::vector<Fraction>(4));
    for (const Player waiting : kPlayers) {
      const State state{static_cast<ResultSet>(seen), waiting};
      std::vector<Fraction>& row = rows[index(waiting)];
      row[index(waiting)] = 1;
      row.back() = cost(state);
      for (const Player winner : state.ring()) {
        const State next = state.after(winner);
        if (next.seen == state.seen) {
          row[index(next.waiting)] -= half;
        } else {
          row.back() += half * total[next];
        }
      }
    }
    const std::vector<Fraction> values = solveLinearSystem(std::move(rows));
    for (const Player waiting : kPlayers)
      total[{static_cast<ResultSet>(seen), waiting}] = values[index(waiting)];
  }
  return total;
}

}  // namespace

Solution solve() {
  Solution solution;
  solution.mean = expectedTotal([](State) { return Fraction(1); });
  // With T = 1 + T′, E[T²] = 2·E[T] − 1 + E[T′²]: the same system with another cost.
  const PerState<Fraction> meanSquare =
      expectedTotal([&](State state) { return Fraction(2 * solution.mean[state] - 1); });
  for (int ordinal = 0; ordinal < kStates; ++ordinal) {
    const State state = State::withOrdinal(ordinal);
    solution.variance[state] = meanSquare[state] - solution.mean[state] * solution.mean[state];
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
