#include <gmock/gmock.h>

#include <numeric>

#include "core/three_player/chain.h"
#include "core/three_player/derivation.h"
#include "core/three_player/five_players.h"
#include "core/three_player/simulation.h"
#include "core/three_player/state_space.h"
#include "tests/support/input_errors.h"

namespace triptych::three_player {
namespace {

using testing::HasSubstr;

Rules uneven(int players) {
  return withOdds({players}, {"1:2=2/3", "3:1=25%", "2:3=0,6"});
}

Moments solved(const Rules& rules) {
  return *Chain(rules).momentsFromStart(rules);
}

TEST(Variants, HaveTheCheckedMeans) {
  EXPECT_EQ(solved(uneven(3)).mean, fraction(8713, 504));
  EXPECT_EQ(Chain(Rules{4}).size(), 6724);
  EXPECT_EQ(toDouble(solved({4}).mean), 31.477422020259873);
  EXPECT_NEAR(*meanForFive(), 62.7994889387, 1e-10);
}

TEST(Variants, DistributionsHaveTheSolvedMoments) {
  for (const Rules& rules : {uneven(3), uneven(4)}) {
    const std::vector<double> chances = Chain(rules).lengthChances(rules, 900);
    std::array<double, 3> sums{};
    for (int rounds = 0; rounds <= 900; ++rounds)
      for (int order = 0; order < 3; ++order)
        sums[order] += chances[rounds] * std::pow(rounds, order);
    EXPECT_NEAR(sums[0], 1, 1e-9);
    EXPECT_NEAR(sums[1], Chain(rules).approximateMean(rules), 1e-7);
    EXPECT_NEAR(sums[2] - sums[1] * sums[1], toDouble(solved(rules).variance), 1e-5);
  }
}

TEST(Variants, SimulationsAgreeWithSolutionsOnAnyNumberOfThreads) {
  for (const Rules& rules : {uneven(3), uneven(4), Rules{.start = parseState("011101|13")}}) {
    const Histogram lengths = *playGames(rules, 4, 0, 200'000, 3);
    EXPECT_NEAR(lengths.mean(), toDouble(solved(rules).mean), 4 * *lengths.standardError());
    EXPECT_EQ(lengths, playGames(rules, 4, 0, 200'000));
  }
  const Histogram five = *playGames({5}, 4, 0, 100'000);
  const std::vector<double> chances = lengthChancesForFive(50);
  EXPECT_NEAR(five.mean(), 62.7995, 4 * *five.standardError());
  EXPECT_NEAR(static_cast<double>(five.count(50)) / 100'000, chances[50], 0.002);
}

TEST(Variants, AGameThatWouldTakeHoursCanBeStopped) {
  int pulses = 0;
  EXPECT_EQ(playGames(withOdds({}, {"1:2=1/1000000000000000"}), 1, 0, 1, 1,
                      [&](std::uint64_t) { return ++pulses < 3; }),
            std::nullopt);
  EXPECT_EQ(pulses, 3);
}

TEST(Variants, BadOddsAreNamed) {
  const auto refusal = [](const std::vector<std::string>& entries) {
    return test::refusal([&] { withOdds({}, entries); });
  };
  EXPECT_EQ(refusal({"1:2=2/3", "2 : 1 = 1 / 3", "1:3=60 %"}), "(accepted)");
  EXPECT_THAT(refusal({"1:2=2/3", "2:1=2/3"}), HasSubstr("two different chances"));
  EXPECT_THAT(refusal({"1:2=1/2", "1:2=.6"}), HasSubstr("two different chances"));
  EXPECT_THAT(refusal({"1:2=100%"}), HasSubstr("never ends"));
  EXPECT_THAT(refusal({"1:2=-0.5"}), HasSubstr("between 0 and 1"));
  EXPECT_THAT(refusal({"1:4=0.5"}), HasSubstr("from 1 to 3"));
  for (const char* bad : {"1:2=1/0", "1:2=", "1:2=1e-3", "1:2=1 2/30", "1:2=1/1,000"})
    EXPECT_THAT(refusal({bad}), HasSubstr("not a chance"));
}

TEST(Visits, AddUpToTheMeanAndMatchTheSimulation) {
  const Chain chain(Rules{});
  const std::vector<Fraction> visits = chain.expectedVisits({});
  EXPECT_EQ(std::accumulate(visits.begin(), visits.end(), Fraction()), fraction(62, 5) + 1);
  Simulation simulation({}, 6);
  simulation.advanceTo(100'000);
  for (int k = 0; k < chain.size(); ++k) {
    const State state = chain.states()[k].state();
    const auto left =
        static_cast<double>(simulation.timesTaken(state, 0) + simulation.timesTaken(state, 1));
    EXPECT_NEAR(left / 100'000, state.isOver() ? 0 : toDouble(visits[k]), 0.015) << toText(state);
  }
}

TEST(Derivation, ReachesTheSolversValueForEveryState) {
  const Solution solution = solve();
  for (const State state : allStates())
    EXPECT_EQ(Derivation(state).valueOf(state), solution.mean[state]) << toText(state);
}

TEST(Derivation, GoesThroughThePropositionsInOrder) {
  const Derivation derivation({});
  std::string letters;
  for (const System& system : derivation.systems())
    if (system.proposition != 0 && !letters.ends_with(system.proposition))
      letters += system.proposition;
  EXPECT_EQ(letters, "ABCDEF");
  EXPECT_THAT(derivation.toLatex(), testing::EndsWith("x &= \\tfrac{62}{5}.\n\\end{align*}\n"));
}

TEST(CallTree, MeetsItselfFromEveryUnfinishedState) {
  for (const State state : allStates()) {
    const CallTree tree(state);
    EXPECT_EQ(tree.repeat > tree.original, !state.isOver());
    EXPECT_EQ(tree.calls[tree.repeat], tree.calls[tree.original]);
    EXPECT_LE(tree.depth, 4);
  }
}

}  // namespace
}  // namespace triptych::three_player
