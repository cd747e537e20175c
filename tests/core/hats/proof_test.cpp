#include <gtest/gtest.h>

#include <algorithm>

#include "core/hats/defeats.h"
#include "core/hats/kinds.h"
#include "core/hats/lemmas.h"
#include "core/hats/paths.h"

namespace triptych::hats {
namespace {

// Each player's colours get new names of their own, and everyone moves along by one seat.
Strategy renamedAndRotated(const Strategy& strategy, Seed seed) {
  std::vector names(strategy.players(), kHats);
  for (int seat = 0; seat < strategy.players(); ++seat)
    for (int k = RandomSequence(seed).below(6, seat); k > 0; --k)
      std::ranges::next_permutation(names[seat]);
  Strategy image = strategy;
  for (Player player; player.index < strategy.players(); ++player.index) {
    for (int k = 0; k < 9; ++k) {
      image.table(strategy.rightOf(player))
          .guess(names[strategy.leftOf(player).index][k / 3],
                 names[strategy.rightOf(player).index][k % 3]) =
          names[player.index][index(strategy.table(player).guesses[k])];
    }
  }
  return image;
}

TEST(Defeats, AreAsManyAfterRenamingRotatingOrMirroring) {
  for (Seed seed = 0; seed < 200; ++seed) {
    const Kind kind = std::array{Kind::Random, Kind::Chi3, Kind::Chi2, Kind::Best}[seed % 4];
    const Strategy strategy = makeStrategy(kind, 3 + static_cast<int>(seed % 11), seed);
    EXPECT_EQ(countDefeats(renamedAndRotated(strategy, seed)), countDefeats(strategy)) << seed;
    EXPECT_EQ(countDefeats(mirrored(strategy)), countDefeats(strategy)) << seed;
  }
}

TEST(ClosingPath, DefeatsEveryUnbalancedStrategyThroughAHeavyEdge) {
  int leftwards = 0;
  for (Seed seed = 0; seed < 400; ++seed) {
    const int players = 3 + static_cast<int>(seed % 7);
    Strategy strategy =
        seed % 3 == 0
            ? makeStrategy(Kind::Random, players, seed)
            : renamedAndRotated(
                  seed % 3 == 1 ? allBlue(players) : makeStrategy(Kind::Chi3, players), seed);
    strategy.table({1}).guesses[seed % 9] = kHats[seed / 9 % 3];
    const auto path = closingPath(strategy);
    ASSERT_EQ(path.has_value(), !isBalanced(layers(strategy))) << seed;
    if (!path) continue;
    EXPECT_EQ(strategy.rightGuesses(path->hats), 0) << seed;
    EXPECT_GE(leftContinuations(strategy, path->heavy).size() +
                  rightContinuations(strategy, path->heavy).size(),
              5U);
    EXPECT_EQ(path->hats[path->heavy.player.index], path->heavy.from);
    EXPECT_EQ(path->hats[strategy.rightOf(path->heavy.player).index], path->heavy.to);
    leftwards += path->rightwards ? 0 : 1;
  }
  EXPECT_GT(leftwards, 0);
}

TEST(ColourPath, ClosesAfterOneTwoOrThreeLaps) {
  const auto lengthFrom = [](Kind kind, int players, int ordinal) {
    const Strategy strategy = makeStrategy(kind, players);
    const ColourPath path = followColour(strategy, layers(strategy), Edge::withOrdinal(ordinal));
    return path.closes ? path.edges.size() : 0;
  };
  for (int ordinal = 0; ordinal < 9; ++ordinal) EXPECT_EQ(lengthFrom(Kind::Chi3, 6, ordinal), 18U);
  EXPECT_EQ(lengthFrom(Kind::Chi3, 5, 1), 5U);
  EXPECT_EQ(lengthFrom(Kind::Chi2, 4, 0), 8U);
}

TEST(LevelRows, MakeYellowLevelHoweverColoursAreNamed) {
  const std::vector<Layer> all = layers(renamedAndRotated(makeStrategy(Kind::Chi3, 5), 7));
  const auto rows = levelRows(all, 16);
  for (int layer = 0; layer < 15; ++layer)
    for (int k = 0; k < 9; ++k)
      EXPECT_EQ(all[layer % 5][k] == EdgeColour::Yellow,
                rows[layer][k / 3] == rows[layer + 1][k % 3]);
}

TEST(Lemmas, HoldForWinnersFromFourPlayersOn) {
  for (const Strategy& winner :
       {makeStrategy(Kind::Chi3, 9), makeStrategy(Kind::Chi2, 4), allBlue(4)}) {
    const Strategy strategy = renamedAndRotated(winner, 3);
    for (int k = 0; k < kLemmas; ++k)
      EXPECT_EQ(counterexample(static_cast<Lemma>(k), strategy, layers(strategy)), std::nullopt)
          << k;
  }
}

TEST(Lemmas, ABrokenOneIsPointedAt) {
  const Strategy loser = makeStrategy(Kind::Best, 5);
  const auto edge = counterexample(Lemma::Balanced, loser, layers(loser));
  ASSERT_TRUE(edge);
  EXPECT_NE(leftContinuations(loser, *edge).size() + rightContinuations(loser, *edge).size(), 4U);
  EXPECT_EQ(counterexample(Lemma::AverageTwo, loser, layers(loser)), std::nullopt);
}

TEST(Lemmas, NoLayerHasOneYellowEdge) {
  std::array<int, 4> byYellow{};
  for (const Layer& layer : possibleLayers())
    ++byYellow[std::ranges::count(layer, EdgeColour::Yellow)];
  EXPECT_EQ(byYellow, (std::array{1, 0, 18, 12}));
}

}  // namespace
}  // namespace triptych::hats
