#include "core/three_player/solution.h"

#include <gmock/gmock.h>

#include "core/three_player/state_space.h"
#include "tests/support/input_errors.h"

namespace triptych::three_player {
namespace {

using testing::ElementsAre;

std::array<int, 7> byOrderFromSix(const std::vector<State>& states) {
  std::array<int, 7> counts{};
  for (const State state : states) ++counts[6 - state.order()];
  return counts;
}

TEST(ThreePlayerState, TheWinnerStaysAndTheLoserWaits) {
  EXPECT_EQ(toText({}), "000000|12");
  EXPECT_EQ(toText(State{}.after(Player::One)), "100000|13");
  EXPECT_EQ(toText(State{}.after(Player::One).after(Player::Three)), "100100|23");
}

TEST(ThreePlayerState, MalformedStatesAreRefused) {
  EXPECT_EQ(parseState("100000 | 31"), parseState("100000|13"));
  for (const char* bad : {"10000|13", "100000|11", "100000|14", "200000|12", ""})
    EXPECT_THAT(test::refusal([&] { parseState(bad); }), testing::HasSubstr("is not a state"));
}

TEST(ThreePlayerStates, CountsByOrderAreTheCheckedOnes) {
  EXPECT_THAT(byOrderFromSix(allStates()), ElementsAre(3, 18, 45, 60, 45, 18, 3));
  EXPECT_THAT(byOrderFromSix(classesOf(allStates())), ElementsAre(1, 3, 9, 10, 9, 3, 1));
  EXPECT_THAT(byOrderFromSix(reachableStates()), ElementsAre(1, 2, 6, 14, 27, 18, 3));
  EXPECT_THAT(byOrderFromSix(classesOf(reachableStates())), ElementsAre(1, 1, 2, 4, 5, 3, 1));
}

TEST(ThreePlayerSolution, MeansAreThePapers) {
  const Solution solution = solve();
  const std::vector<std::pair<const char*, const char*>> expected{
      {"011111|12", "4"},    {"011111|13", "6"},    {"011111|23", "6"},    {"001111|12", "7"},
      {"001111|13", "9"},    {"010111|23", "8"},    {"010111|12", "7"},    {"101011|23", "9"},
      {"101011|12", "8"},    {"011101|12", "38/5"}, {"011101|13", "42/5"}, {"011101|23", "36/5"},
      {"111000|23", "43/5"}, {"100110|12", "46/5"}, {"100101|13", "46/5"}, {"100101|23", "47/5"},
      {"101000|12", "53/5"}, {"100100|23", "51/5"}, {"100000|13", "57/5"}, {"000000|12", "62/5"}};
  for (const auto& [state, mean] : expected)
    EXPECT_EQ(solution.mean[parseState(state)].get_str(), mean) << state;
  EXPECT_EQ(solution.variance[{}], fraction(754, 25));
}

TEST(ThreePlayerSolution, SymmetricStatesHaveEqualValues) {
  const Solution solution = solve();
  for (const State state : allStates()) {
    EXPECT_EQ(solution.mean[state], solution.mean[representative(state)]);
    EXPECT_EQ(solution.variance[state], solution.variance[representative(state)]);
  }
}

TEST(ThreePlayerSolution, TheShortestGamesHaveTheCheckedChances) {
  EXPECT_THAT(lengthDistribution({}, 9),
              ElementsAre(0, 0, 0, 0, 0, 0, fraction(3, 32), fraction(1, 16), fraction(7, 64),
                          fraction(11, 128)));
}

}  // namespace
}  // namespace triptych::three_player
