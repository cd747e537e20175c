#include "core/hex/fixed_point/fixed_point.h"

#include <gmock/gmock.h>

#include <set>

#include "tests/support/input_errors.h"

namespace triptych::hex {
namespace {

using testing::HasSubstr;

NearlyFixed walk(const MapFormulas& formulas, int side) {
  SquareMap map(formulas);
  map.check();
  return *findFixedPoint(map, side);
}

TEST(FixedPoint, IsFoundWithAFewEvaluationsForEachRow) {
  const NearlyFixed found = walk({"cos(x)", "y/2 + x/4"}, 100'000);
  EXPECT_NEAR(found.point.x, 0.7390851332, 2e-5);
  EXPECT_NEAR(found.point.y, 0.3695425666, 5e-5);
  EXPECT_LT(found.residual, 2e-5);
  EXPECT_LT(found.evaluations, 500'000U);
  EXPECT_FALSE(found.jumps);
}

TEST(FixedPoint, AnyContinuousMapTrapsAPointThatHardlyMoves) {
  for (int k = 0; k < 200; ++k) {
    const int side = 2 + 5 * k;
    const NearlyFixed found =
        walk({"0.5 + 0.7sin(9t x + 5y)", "0.5 + 0.6cos(7x - 9t y)", k % 17 / 16.0, true}, side);
    EXPECT_LT(found.residual, 12.0 / (side - 1)) << k;
    EXPECT_FALSE(found.jumps) << k;
  }
}

TEST(FixedPoint, AJumpIsNeverCalledFixed) {
  EXPECT_TRUE(walk({"x < 0.5 ? 0.9 : 0.1", "y/2"}, 1000).jumps);
  EXPECT_EQ(walk({"x", "y"}, 1000).evaluations, 1U);
}

TEST(FixedPoint, AMapThatLeavesTheSquareIsReportedWithThePoint) {
  EXPECT_THAT(test::refusal([] { walk({"x", "2y"}, 10); }), HasSubstr("sends (0, 1) to (0, 2)"));
  EXPECT_THAT(test::refusal([] { walk({"sqrt(x-1)", "y", 0, true}, 10); }),
              HasSubstr("not a number at (0, 1)"));
}

TEST(GalesMap, PushesOnlyTheWinnerOffTheBoard) {
  for (Seed seed = 0; seed < 100; ++seed) {
    const Board board = randomBoard({6, 6}, seed);
    const Grid<Cell> pushes = galesMap(board);
    std::set<Colour> off;
    for (int k = 0; k < 36; ++k)
      if (const Cell cell = board.size().cellAt(k); !board.size().contains(cell + pushes[cell]))
        off.insert(board[cell]);
    EXPECT_EQ(off, std::set{winnerAt(*forcedWalk(board).exit)});
  }
}

}  // namespace
}  // namespace triptych::hex
