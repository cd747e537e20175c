#include <gmock/gmock.h>

#include <algorithm>

#include "core/hats/defeats.h"
#include "core/hats/edges.h"
#include "core/hats/kinds.h"
#include "tests/support/input_errors.h"

namespace triptych::hats {
namespace {

using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;

std::vector<std::string> digitsOf(const Strategy& strategy) {
  std::vector<std::string> words;
  for (const Table& table : strategy.tables()) words.push_back(toDigits(table));
  return words;
}

std::vector<std::string> lettersOf(const Strategy& strategy) {
  std::vector<std::string> words;
  for (const Layer& layer : layers(strategy)) words.push_back(letters(layer));
  return words;
}

bool everyGuessIsWrong(const Strategy& strategy, const Colouring& hats) {
  for (int seat = 0; seat < strategy.players(); ++seat)
    if (strategy.guess({seat}, hats) == hats[seat]) return false;
  return true;
}

// The plain twin of the transfer matrix: every colouring, in dictionary order.
std::vector<Colouring> defeatsByBruteForce(const Strategy& strategy) {
  std::vector<Colouring> found;
  const auto colourings = static_cast<int>(power(3, strategy.players()).get_si());
  for (int code = 0; code < colourings; ++code) {
    Colouring hats;
    for (int place = colourings / 3; place > 0; place /= 3) hats.push_back(kHats[code / place % 3]);
    if (everyGuessIsWrong(strategy, hats)) found.push_back(hats);
  }
  return found;
}

TEST(HatKinds, TwistedTablesAreTheCheckedOnes) {
  EXPECT_THAT(digitsOf(makeStrategy(Kind::Chi3, 3)),
              ElementsAre("232331211", "211232331", "121223133"));
  EXPECT_THAT(digitsOf(makeStrategy(Kind::Chi3Mirror, 3)),
              ElementsAre("331211232", "211232331", "112322313"));
  EXPECT_THAT(digitsOf(makeStrategy(Kind::Chi2, 3)),
              ElementsAre("232311213", "311232213", "131322123"));
}

TEST(HatKinds, AlgebraicStrategiesAreAllBlueAndWin) {
  EXPECT_THAT(digitsOf(makeStrategy(Kind::Algebraic, 3)),
              ElementsAre("132321213", "321213132", "213132321"));
  EXPECT_THAT(digitsOf(makeStrategy(Kind::Algebraic, 4)),
              ElementsAre("123231312", "132321213", "132213321", "132213321"));
  for (const int players : {3, 4}) {
    const Strategy strategy = makeStrategy(Kind::Algebraic, players);
    EXPECT_THAT(lettersOf(strategy), Each("BBBBBBBBB"));
    EXPECT_EQ(characteristic(layers(strategy)), 0);
    EXPECT_EQ(countDefeats(strategy), 0);
  }
}

TEST(HatKinds, ImpossibleRequestsAreRefusedByName) {
  EXPECT_THAT(test::refusal([] { makeStrategy(Kind::Best, 2); }), HasSubstr("players, not 2"));
  EXPECT_THAT(test::refusal([] { makeStrategy(Kind::Algebraic, 5); }), HasSubstr("3 or 4"));
  EXPECT_THAT(test::refusal([] { kindNamed("chi4"); }), HasSubstr("chi3-mirror"));
}

TEST(HatDefeats, CharacteristicThreeWinsExactlyWhenThreeDividesN) {
  for (const Kind kind : {Kind::Chi3, Kind::Chi3Mirror})
    for (const int players : {3, 4, 5, 6, 7, 8, 9, 81, 82, 998, 999})
      EXPECT_EQ(countDefeats(makeStrategy(kind, players)), players % 3 == 0 ? 0 : 3) << players;
}

TEST(HatDefeats, CharacteristicTwoWinsOnlyWithFourPlayers) {
  int players = 3;
  for (const int defeats : {8, 0, 12, 16, 16, 32, 44, 64, 112, 144, 236, 368, 528, 832})
    EXPECT_EQ(countDefeats(makeStrategy(Kind::Chi2, players++)), defeats);
}

TEST(HatDefeats, BestLosesOnlyToAllOrangeAndAllPurple) {
  for (const int players : {3, 4, 6, 300})
    EXPECT_EQ(countDefeats(makeStrategy(Kind::Best, players)), 0);
  for (const int players : {5, 7, 8, 200}) {
    const Strategy strategy = makeStrategy(Kind::Best, players);
    EXPECT_EQ(countDefeats(strategy), 2);
    EXPECT_EQ(nthDefeat(strategy, 0), Colouring(players, Hat::Orange));
    EXPECT_EQ(nthDefeat(strategy, 1), Colouring(players, Hat::Purple));
  }
  EXPECT_EQ(chanceOfWinning(2, 5), fraction(241, 243));
}

TEST(HatDefeats, TransferMatrixAgreesWithBruteForce) {
  for (Seed seed = 0; seed < 120; ++seed) {
    const Strategy strategy = makeStrategy(Kind::Random, 3 + static_cast<int>(seed % 6), seed);
    const std::vector<Colouring> expected = defeatsByBruteForce(strategy);
    const auto count = static_cast<std::uint32_t>(expected.size());
    ASSERT_EQ(countDefeats(strategy), count) << seed;
    for (std::uint32_t rank = 0; rank < count; ++rank)
      ASSERT_EQ(nthDefeat(strategy, rank), expected[rank]) << seed;
    ASSERT_FALSE(nthDefeat(strategy, count)) << seed;
  }
}

TEST(HatDefeats, CountsPastSixtyFourBitsAreExact) {
  // If everyone says green, the defeats are the colourings without green.
  EXPECT_EQ(countDefeats(Strategy(std::vector<Table>(500))), power(2, 500));
}

TEST(HatDefeats, LateDefeatsOfALongCycleAreRealAndInOrder) {
  const Strategy strategy = makeStrategy(Kind::Random, 400, 7);
  const Colouring earlier = *nthDefeat(strategy, UINT32_MAX - 1);
  const Colouring later = *nthDefeat(strategy, UINT32_MAX);
  EXPECT_TRUE(everyGuessIsWrong(strategy, earlier));
  EXPECT_TRUE(everyGuessIsWrong(strategy, later));
  EXPECT_TRUE(std::ranges::lexicographical_compare(earlier, later));
}

TEST(HatEdges, LettersAreTheCheckedOnes) {
  EXPECT_THAT(lettersOf(makeStrategy(Kind::Chi3, 4)),
              ElementsAre("YBRRYBBRY", "YBRRYBBRY", "YBRRYBBRY", "RYBBRYYBR"));
  EXPECT_THAT(lettersOf(makeStrategy(Kind::Chi2, 4)),
              ElementsAre("YRBRYBBBB", "YRBRYBBBB", "YRBRYBBBB", "RYBYRBBBB"));
  EXPECT_EQ(characteristic(layers(makeStrategy(Kind::Chi3, 7))), 3);
  EXPECT_EQ(characteristic(layers(makeStrategy(Kind::Chi2, 7))), 2);
}

TEST(HatEdges, TheTwoDefeatStrategyIsUnbalanced) {
  const std::vector<Layer> all = layers(makeStrategy(Kind::Best, 5));
  EXPECT_FALSE(isBalanced(all));
  EXPECT_FALSE(characteristic(all));
}

TEST(HatEdges, LayersThatDisagreeHaveNoCharacteristic) {
  const std::vector mixed{layers(makeStrategy(Kind::Chi3, 3))[0],
                          layers(makeStrategy(Kind::Chi2, 3))[0]};
  EXPECT_TRUE(isBalanced(mixed));
  EXPECT_FALSE(characteristic(mixed));
}

TEST(HatEdges, ColoursFollowFromTheContinuations) {
  const Strategy strategy = makeStrategy(Kind::Random, 60, 3);
  const std::vector<Layer> all = layers(strategy);
  for (int ordinal = 0; ordinal < 9 * strategy.players(); ++ordinal) {
    const Edge edge = Edge::withOrdinal(ordinal);
    const std::size_t left = leftContinuations(strategy, edge).size();
    const std::size_t right = rightContinuations(strategy, edge).size();
    EXPECT_EQ(letters(all[ordinal / 9])[ordinal % 9], left + right == 4 ? " RBY"[left] : '?');
  }
}

}  // namespace
}  // namespace triptych::hats
