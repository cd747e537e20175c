#include "core/hats/rule.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "core/hats/defeats.h"
#include "core/pages/hats/strategy_state.h"
#include "tests/support/input_errors.h"

namespace triptych::test {

namespace {

using namespace hats;
using testing::HasSubstr;

TEST(Rule, TheSumWinsForThreePlayersAndNotForFour) {
  EXPECT_EQ(countDefeats(strategyFromRule("k-L-R", 3)), 0);
  EXPECT_GT(countDefeats(strategyFromRule("k-L-R", 4)), 0);
}

TEST(Rule, IsTakenModuloThreeIntoOneToThree) {
  EXPECT_EQ(toDigits(strategyFromRule("L", 3).table({0})), "111222333");
  EXPECT_EQ(toDigits(strategyFromRule("L + R", 3).table({0})), "231312123");
  EXPECT_EQ(toDigits(strategyFromRule("-k", 5).table({3})), "222222222");
  for (const char* spelling : {"l+r", "(L + R) mod 3", "L+R (mod 3)", "L − 2R % 3", "4L + R^3"})
    EXPECT_EQ(strategyFromRule(spelling, 4), strategyFromRule("L+R", 4)) << spelling;
}

TEST(Rule, AMistakeIsNamed) {
  EXPECT_THAT(refusal([] { strategyFromRule("x + 1", 3); }), HasSubstr("only L, R, k"));
  EXPECT_THAT(refusal([] { strategyFromRule("L/2", 3); }), HasSubstr("whole number for L = 1"));
  EXPECT_THAT(refusal([] { strategyFromRule("2^k", 99); }), HasSubstr("k = 40"));
}

TEST(Rule, ARuleAndACommonTableFollowNAndAreSaved) {
  StrategyState state;
  state.setRule("k");
  state.resize(8);
  EXPECT_EQ(StrategyState::read(Field(state.toJson())).strategy(), strategyFromRule("k", 8));
  state.setCommon({});
  state.setTable({2}, tableFromDigits("111222333"));
  state.resize(9);
  EXPECT_EQ(StrategyState::read(Field(state.toJson())).strategy(), strategyFromRule("L", 9));
}

}  // namespace

}  // namespace triptych::test
