#include <gmock/gmock.h>

#include <QApplication>
#include <QClipboard>

#include "tests/support/window_test.h"

namespace triptych::test {
namespace {

using testing::HasSubstr;

class SolvingPages : public WindowTest {
 protected:
  void play(int cell) {
    click({"cell", cell});
    settle();
  }
  void openGame(const QString& link) {
    QApplication::clipboard()->setText("https://hexworld.org/board/#" + link);
    press(Qt::Key_V, Qt::ControlModifier);
  }
};

TEST_F(SolvingPages, TheMapOfOpeningsIsProvedAndCanBePlayedOut) {
  open("hex/small-boards");
  clickButton("Which openings win");
  settle();
  EXPECT_EQ(headline(), "13 of 25 openings win");
  play(0);
  EXPECT_EQ(headline(), "White will win");
  clickButton("Take back");
  play(12);
  EXPECT_EQ(headline(), "You can win");
  play(12);
  EXPECT_THAT(notice(), HasSubstr("already black"));
}

TEST_F(SolvingPages, UnderTheSwapRuleWhiteTakesAWinningOpening) {
  open("hex/small-boards");
  clickButton("Which openings win");
  clickButton("Swap rule");
  settle();
  EXPECT_EQ(fact("White swaps"), "13");
  play(12);
  EXPECT_EQ(fact("Last move"), "swap pieces");
  EXPECT_EQ(headline(), "White will win");
  play(0);
  EXPECT_EQ(stateAt("/openings/moves"), Json::array({"c3", "swap-pieces", "a1"}));
}

TEST_F(SolvingPages, TheSpareStoneMovesWhenTheStrategyAsksForIt) {
  open("hex/small-boards");
  clickButton("The first player wins");
  settle();
  press(Qt::Key_End);
  EXPECT_EQ(headline(), "It cannot win both");
  EXPECT_NE(fact("Times it has moved"), "0");
  EXPECT_EQ(fact("It lost"), "the real game");
  play(0);
  EXPECT_EQ(fact("Spare stone"), "a1");
}

TEST_F(SolvingPages, APositionIsSolvedAgainAfterEachMove) {
  openGame("4c1,");
  press(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier);
  settle();
  EXPECT_EQ(headline(), "Black can force a win");
  EXPECT_EQ(fact("Winning moves"), "4");
  play(0);
  EXPECT_EQ(headline(), "White can force a win");
  press(Qt::Key_Left);
  EXPECT_TRUE(eventually([&] { return headline() == "Black can force a win"; }));
  press(Qt::Key_Right);
  press(Qt::Key_Z);
  EXPECT_TRUE(eventually([&] { return caption().starts_with("White plays the outlined"); }));
  press(Qt::Key_H);
  EXPECT_EQ(headline(), "Who can force a win?");
}

TEST_F(SolvingPages, AProofSaysWhenItLeavesOutTheSwap) {
  openGame("5c1,c3");
  press(Qt::Key_A, Qt::ControlModifier | Qt::ShiftModifier);
  press(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier);
  settle();
  EXPECT_EQ(headline(), "Without a swap, Black wins");
}

TEST_F(SolvingPages, AHardPositionCanBeStoppedAndALargeOneIsRefused) {
  openGame("11c1,a2");
  clickButton("Analyse");
  clickButton("Each move");
  EXPECT_EQ(headline(), "Solving…");
  clickButton("Stop solving");
  settle();
  EXPECT_EQ(headline(), "Not solved");
  openGame("13c1,a2");
  clickButton("Each move");
  EXPECT_THAT(notice(), HasSubstr("up to 11×11"));
}

}  // namespace
}  // namespace triptych::test
