#include <gmock/gmock.h>

#include "core/hex/fixed_point/map_analysis.h"
#include "core/pages/hex/fixed_point/map_state.h"
#include "tests/support/window_test.h"

namespace triptych::test {
namespace {

using testing::HasSubstr;
using HexPages = WindowTest;

TEST_F(HexPages, TheCensusCountsEveryBoardAndCellsChooseOne) {
  open("hex/small-boards");
  press(Qt::Key_Home);
  click({"cell", 5});
  EXPECT_EQ(session().view().step, 32);
  press(Qt::Key_Plus);
  settle();
  EXPECT_EQ(fact("Black alone"), "16,777,216");
  EXPECT_EQ(fact("Neither"), "0");
}

TEST_F(HexPages, ATypedMapIsCheckedClampedAndNeverWronglyCalledFixed) {
  open("hex/fixed-point");
  EXPECT_EQ(headline(), "Nearly fixed");
  type("New x", "2x+");
  EXPECT_THAT(notice(), HasSubstr("2x+▸"));
  type("New x", "2x+0.1");
  EXPECT_THAT(caption(), HasSubstr("leaves the square"));
  clickButton("Keep inside");
  press(Qt::Key_End);
  EXPECT_THAT(fact("Point"), HasSubstr("(1.000, "));
  choose("Map", "Jump");
  EXPECT_EQ(headline(), "Not a fixed point");
  clickButton("Finer boards");
  settle();
  EXPECT_EQ(headline(), "It does not shrink");
  // Continuous, but too steep for any board.
  type("New x", "0.5-0.4tanh(10000000(x-0.3))");
  type("New y", "0.3");
  settle();
  EXPECT_EQ(headline(), "It does not shrink");
}

TEST(ExampleMaps, StayInTheSquareForEveryT) {
  for (const NamedMap& map : exampleMaps())
    for (int percent = 0; percent <= 100; percent += 2)
      EXPECT_TRUE(hex::analyseMap({map.fx, map.fy, percent / 100.0}, 14, 10'000).found)
          << map.fx << percent;
}

TEST_F(HexPages, SpernerLabelsKeepToTheRule) {
  open("hex/sperner");
  click({"cell", 0});
  EXPECT_THAT(notice(), HasSubstr("corners keep"));
  for (const int cell : {3, 3, 12, 20}) {
    const Json before = session().state();
    click({"cell", cell});
    EXPECT_NE(session().state(), before);
    EXPECT_THAT(headline(), HasSubstr("odd"));
  }
}

TEST_F(HexPages, OnlyTheCylinderHasNoException) {
  open("hex/surfaces");
  for (const auto& [board, outcome] : {std::pair{"Squares", "A draw"},
                                       {"Squares with corners", "Both win"},
                                       {"Torus", "Both win"},
                                       {"Cube", " and "}}) {
    clickButton(board);
    clickButton("Find a draw or two winners");
    EXPECT_THAT(headline(), HasSubstr(outcome));
  }
  clickButton("Cylinder");
  clickButton("Find a draw or two winners");
  EXPECT_THAT(notice(), HasSubstr("exactly one winner"));
}

TEST_F(HexPages, PDecidesTheLargeBoardAndTheStudyCanBePaused) {
  open("hex/random");
  for (int k = 0; k < 30; ++k) press(Qt::Key_Plus);
  EXPECT_EQ(headline(), "Black wins");
  clickButton("How long the paths are");
  settle();
  EXPECT_NEAR(std::stod(fact("Walk's slope")), 1.75, 0.04);
  clickButton("Make more boards");
  ASSERT_TRUE(eventually([&] { return fact("Boards for each point") != "2,000"; }));
  press(Qt::Key_E);
  settle();
  EXPECT_GT(stateAt("/percolation/boards"), 2000);
}

}  // namespace
}  // namespace triptych::test
