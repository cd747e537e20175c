#include "core/hats/decision.h"

#include <gtest/gtest.h>

namespace triptych::hats {
namespace {

TEST(Decisions, AgreeWithTheTheoremAndTheCheckedCounts) {
  const auto decisions = Decisions::get();
  EXPECT_EQ(decisions->winning().tables(), 1344);
  EXPECT_EQ(decisions->winning().period(), 3);
  EXPECT_EQ(decisions->winningStrategies(3), 10752);
  EXPECT_EQ(decisions->winningStrategies(4), 720);
  for (int players = 5; players <= kMostPlayersCounted; ++players) {
    const bool wins = players % 3 == 0;
    EXPECT_EQ(decisions->isWinnable(players), wins) << players;
    EXPECT_EQ(decisions->fewestDefeats(players), wins ? 0 : 2) << players;
    EXPECT_EQ(decisions->winningStrategies(players), wins ? Integer(2 * power(6, players) / 3) : 0)
        << players;
  }
  EXPECT_TRUE(decisions->isWinnable(99'999));
  EXPECT_EQ(decisions->fewestDefeats(100'000), 2);
  EXPECT_EQ(decisions->winningStrategies(102), std::nullopt);
}

// The search for a single defeat must be able to find one, or its "no" would mean nothing.
TEST(Closure, FindsASingleDefeatOnlyOnSmallCycles) {
  const auto closure = Closure::search(Closure::Goal::OnlyAllOnes);
  EXPECT_TRUE(closure->isPossible(3));
  for (int players = 5; players < 60; ++players)
    EXPECT_FALSE(closure->isPossible(players)) << players;
}

TEST(Closure, CanBeStopped) {
  const std::stop_source source;
  source.request_stop();
  EXPECT_FALSE(Closure::search(Closure::Goal::NoDefeat, source.get_token()));
}

}  // namespace
}  // namespace triptych::hats
