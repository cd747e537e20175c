#include "core/pages/three_player/states/states_analysis.h"
#include "core/three_player/simulation.h"
#include "tests/support/window_test.h"
#include "ui/kit/paint/numbers.h"
#include "ui/three_player/state_graph.h"

namespace triptych::test {
namespace {

using testing::HasSubstr;

class StatesPage : public WindowTest {
 protected:
  StatesPage() { open("three-player/states"); }

  std::size_t nodesShown() {
    const ui::Frame frame(*session().figure(), ui::kStandardFrame, session().view(), {});
    return session().figure()->handles(frame, {}).size();
  }

  std::uint64_t gamesPlayed() {
    return static_cast<const StatesAnalysis&>(session().figure()->analysis()).gamesPlayed();
  }
};

TEST_F(StatesPage, TheFourGraphsHaveTheCheckedSizes) {
  EXPECT_EQ(nodesShown(), 17U);
  clickButton("Unreachable too");
  EXPECT_EQ(nodesShown(), 36U);
  clickButton("Merge states that differ only in names");
  EXPECT_EQ(nodesShown(), 192U);
  clickButton("Unreachable too");
  EXPECT_EQ(nodesShown(), 71U);
}

TEST_F(StatesPage, ClickingAStateGivesItsResultsItsRingAndItsValue) {
  clickButton("Merge states that differ only in names");
  clickButton("Unreachable too");
  click({"state", three_player::parseState("100101|23").ordinal()});
  EXPECT_THAT(caption(),
              HasSubstr("Seen: 1 beat 2, 3 beat 1, 3 beat 2. Players 2 and 3 are in the ring."));
  EXPECT_THAT(caption(), HasSubstr("to go: 47/5"));
  pointAt(placeOf({"state", three_player::parseState("001111|13").ordinal()}));
  EXPECT_THAT(caption(), HasSubstr("to go: 9. No game from the start gets here."));
}

TEST_F(StatesPage, OnlyPlayersInTheRingCanWinARound) {
  clickButton("New game");
  EXPECT_FALSE(control("3 wins")->isEnabled());
  press(Qt::Key_3);
  press(Qt::Key_1);
  EXPECT_EQ(stateAt("/game/winners"), Json::array({1}));
  EXPECT_THAT(caption(), HasSubstr("Round 1: 1 beats 2, a new result."));
  EXPECT_THAT(caption(), HasSubstr("to go: 57/5"));
}

TEST_F(StatesPage, PlayingFromAnEarlierRoundReplacesTheRest) {
  press(Qt::Key_Home);
  press(Qt::Key_2);
  EXPECT_EQ(stateAt("/game/winners"), Json::array({2}));
  clickButton("Toss a coin");
  EXPECT_EQ(stateAt("/game/winners").size(), 2U);
  clickButton("Play it out");
  press(Qt::Key_End);
  EXPECT_THAT(caption(), HasSubstr("the game is over"));
}

TEST_F(StatesPage, TheSimulationIsThatOfItsSeedAndCount) {
  EXPECT_EQ(headline(), "62/5 rounds on average");
  clickButton("Many games");
  clickButton("Forget them");
  EXPECT_EQ(fact("Simulated"), "not yet");
  type("Seed", "42");
  for (const char* more : {"+1", "+100", "+1,000"}) clickButton(more);
  EXPECT_EQ(fact("Games"), "1,101");
  const Histogram lengths = *three_player::playGames({}, 42, 0, 1101);
  EXPECT_EQ(fact("Simulated"),
            ui::estimateText({lengths.mean(), lengths.margin95()}).toStdString());
}

TEST_F(StatesPage, AnEndlessRunSurvivesARoundAndAChangeOfPageAndPausesWhereItIs) {
  press(Qt::Key_E);
  ASSERT_TRUE(eventually([&] { return gamesPlayed() > 1500; }));
  press(Qt::Key_T);
  open("hex/walk");
  clickButton("State graph");
  const std::uint64_t before = gamesPlayed();
  EXPECT_GT(before, 1500U);
  ASSERT_TRUE(eventually([&] { return gamesPlayed() > before; }));
  press(Qt::Key_E);
  settle();
  EXPECT_EQ(stateAt("/simulation/games"), gamesPlayed());
}

TEST(StateGraph, TheSeventeenClassesCrossAtMostTwice) {
  EXPECT_LE(ui::StateGraph::of(ui::Nodes::Classes, ui::Scope::Reachable).crossings(), 2);
}

}  // namespace
}  // namespace triptych::test
