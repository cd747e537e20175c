#include "tests/support/window_test.h"

namespace triptych::test {
namespace {

using testing::HasSubstr;

class DiagramPage : public WindowTest {
 protected:
  DiagramPage() { open("hats/diagram"); }
};

TEST_F(DiagramPage, OpensOnAWinnerOfCharacteristicThree) {
  EXPECT_EQ(headline(), "They always win");
  EXPECT_EQ(fact("Chance of winning"), "100%");
  EXPECT_EQ(fact("Characteristic"), "3");
}

TEST_F(DiagramPage, OneKeyChangesNAndKeepsTheKind) {
  press(Qt::Key_Minus);
  EXPECT_EQ(stateAt("/strategy/kind"), "chi3");
  EXPECT_EQ(headline(), "They can lose");
  EXPECT_EQ(fact("Deals lost"), "3");
  EXPECT_EQ(fact("Chance of winning"), "≈ 98.77%");
  choose("Strategy", "best");
  EXPECT_EQ(fact("Deals lost"), "2");
  EXPECT_EQ(fact("Characteristic"), "none");
}

TEST_F(DiagramPage, ALoserIsNeverShownAsCertain) {
  type("N", "998");
  EXPECT_EQ(fact("Chance of winning"), "> 99.9999%");
}

TEST_F(DiagramPage, TwoPlayersAreRefusedWithTheLimits) {
  type("N", "2");
  EXPECT_THAT(notice(), HasSubstr("from 3 to 999"));
  EXPECT_EQ(stateAt("/strategy/players"), 6);
}

TEST_F(DiagramPage, TheAlgebraicStrategyComesWithItsOwnN) {
  press(Qt::Key_4);
  EXPECT_EQ(stateAt("/strategy/players"), 4);
  EXPECT_EQ(fact("Characteristic"), "0");
  press(Qt::Key_Plus);
  EXPECT_EQ(stateAt("/strategy/kind"), "best");
}

TEST_F(DiagramPage, StepsShowEachDefeat) {
  press(Qt::Key_Minus);
  const QImage overview = canvas().grab().toImage();
  press(Qt::Key_Right);
  EXPECT_THAT(caption(), HasSubstr("Defeat 1 of 3"));
  EXPECT_NE(canvas().grab().toImage(), overview);
  clickButton("Last step");
  EXPECT_THAT(caption(), HasSubstr("Defeat 3 of 3"));
}

TEST_F(DiagramPage, ClickingAnEdgeGivesItsContinuationsInBothLayouts) {
  click({"edge", 9});
  EXPECT_THAT(caption(), HasSubstr("is yellow"));
  EXPECT_THAT(caption(), HasSubstr("ℓ₋ = 3 to the left and ℓ₊ = 1"));
  clickButton("Ring");
  click({"edge", 45});
  EXPECT_THAT(caption(), HasSubstr("hat 1 of player 6 to hat 1 of player 1 is red"));
}

TEST_F(DiagramPage, ClickingAGuessChangesTheVerdictAtOnce) {
  click({"guess", 9});
  EXPECT_EQ(stateAt("/strategy/edits/2"), "311232331");
  EXPECT_EQ(headline(), "They can lose");
  clickButton("Guess for left 1, right 1");
  clickButton("Guess for left 1, right 1");
  EXPECT_EQ(session().state(), session().page().initialState());
  EXPECT_EQ(headline(), "They always win");
}

TEST_F(DiagramPage, ALongStripScrollsToTheChosenPlayer) {
  type("N", "999");
  EXPECT_FALSE(canvas().rect().contains(placeOf({"player", 699})));
  type("Player", "700");
  EXPECT_TRUE(canvas().rect().contains(placeOf({"player", 699})));
}

}  // namespace
}  // namespace triptych::test
