#include "core/three_player/simulation.h"

#include <gmock/gmock.h>

#include <cmath>

#include "core/three_player/solution.h"

namespace triptych::three_player {
namespace {

TEST(ThreePlayerSimulation, TablesAgreeWithPlayingRoundByRound) {
  constexpr std::uint64_t kGames = 300'000;
  Histogram plain;
  int longest = 0;
  for (std::uint64_t game = 0; game < kGames; ++game) {
    int rounds = 0;
    for (State state; !state.isOver(); ++rounds)
      state = state.after(winnerByCoin(3, game, rounds, state));
    plain.add(rounds);
    longest = std::max(longest, rounds);
  }
  EXPECT_GT(longest, 64) << "no game needed a second word of coins";
  EXPECT_EQ(playGames({}, 3, 0, kGames), plain);
}

TEST(ThreePlayerSimulation, ThreadsDoNotChangeTheResult) {
  EXPECT_EQ(playGames({}, 8, 0, 400'001, 1), playGames({}, 8, 0, 400'001, 7));
}

TEST(ThreePlayerSimulation, PausesDoNotChangeTheResult) {
  Simulation atOnce({}, 2);
  atOnce.advanceTo(5000);
  Simulation inParts({}, 2);
  for (const int games : {1, 101, 1101, 4999, 5000}) inParts.advanceTo(games);
  EXPECT_EQ(inParts.lengths(), atOnce.lengths());
  EXPECT_EQ(inParts.history(), atOnce.history());
  EXPECT_EQ(atOnce.history().back().games, 5000U);
}

TEST(ThreePlayerSimulation, LengthsFollowTheExactDistribution) {
  constexpr std::uint64_t kGames = 2'000'000;
  const Histogram lengths = *playGames({}, 1, 0, kGames);
  const std::vector<Fraction> chances = lengthDistribution({}, 45);
  double chiSquare = 0;
  for (std::size_t rounds = 6; rounds < chances.size(); ++rounds) {
    const double expected = toDouble(chances[rounds]) * kGames;
    chiSquare += std::pow(static_cast<double>(lengths.count(rounds)) - expected, 2) / expected;
  }
  EXPECT_LT(chiSquare, 73.4);  // The 99.9% point with 40 degrees of freedom.
  EXPECT_NEAR(lengths.mean(), 12.4, 4 * *lengths.standardError());
}

}  // namespace
}  // namespace triptych::three_player
