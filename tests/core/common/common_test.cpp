#include <gmock/gmock.h>

#include "core/common/exact.h"
#include "core/common/linear_system.h"
#include "core/common/parallel.h"
#include "core/common/random.h"
#include "core/common/statistics.h"
#include "core/common/text.h"
#include "tests/support/input_errors.h"

namespace triptych {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(Random, SeedZeroIsTheReferenceSplitMix64) {
  const RandomSequence random(0);
  EXPECT_EQ(random[0], 0xe220a8397b1dcdafU);
  EXPECT_EQ(random[1], 0x6e789e6aa1b965f4U);
  EXPECT_EQ(random[2], 0x06c45d188009454fU);
}

TEST(Exact, DecimalsRoundHalfUpAndDropTrailingZeros) {
  EXPECT_EQ(toDecimal(fraction(62, 5), 6), "12.4");
  EXPECT_EQ(toDecimal(fraction(1, 8), 2), "0.13");
  EXPECT_EQ(toDecimal(fraction(999, 10), 0), "100");
  EXPECT_EQ(toDecimal(fraction(1, 3000), 2), "0");
}

TEST(Exact, FractionsBecomeTheNearestDouble) {
  for (int numerator = -40; numerator <= 70; ++numerator)
    for (int denominator = 1; denominator < 20; ++denominator)
      EXPECT_EQ(toDouble(fraction(numerator, denominator)), 1.0 * numerator / denominator);
}

TEST(Exact, LinearSystemsAreSolvedPastAZeroPivot) {
  EXPECT_THAT(solveLinearSystem<Fraction>({{0, 2, 1}, {3, 1, 1}}),
              ElementsAre(fraction(1, 6), fraction(1, 2)));
}

TEST(Statistics, IntervalOfASmallSampleIsStudents) {
  Histogram sample;
  for (const int value : {2, 4, 4, 4, 5, 5, 7, 9}) sample.add(value);
  EXPECT_DOUBLE_EQ(sample.mean(), 5);
  EXPECT_NEAR(*sample.standardError(), 0.755929, 1e-6);
  EXPECT_NEAR(*sample.margin95(), 1.78749, 1e-3);
}

TEST(Statistics, OneObservationHasNoInterval) {
  Histogram sample;
  sample.add(7);
  EXPECT_FALSE(sample.margin95());
}

TEST(Statistics, StudentQuantilesMatchTheTables) {
  for (const auto& [degrees, value] :
       {std::pair{1, 12.706}, {2, 4.303}, {3, 3.182}, {5, 2.571}, {30, 2.042}, {1000, 1.962}})
    EXPECT_NEAR(studentT975(degrees), value, 0.005) << degrees;
}

TEST(Text, WholeNumbersAreDecimalAndInRange) {
  EXPECT_EQ(parseWholeNumber("010", "N", 3, 99), 10U);
  EXPECT_EQ(parseWholeNumber("100,000", "N", 3, 100'000), 100'000U);
  for (const char* bad : {"2", "-1", "", "4.5", "1,0", "0x10", "99999999999999999999999"}) {
    EXPECT_THAT(test::refusal([&] { parseWholeNumber(bad, "N", 3, 1000); }),
                HasSubstr("N must be a whole number from 3 to 1,000"));
  }
}

TEST(Text, ARealNumberIsFiniteAndAllOfItsText) {
  EXPECT_EQ(parseReal("2.5"), 2.5);
  EXPECT_EQ(parseReal("1e-3"), 0.001);
  for (const char* bad : {"", "2.5s", "2,5", "nan", "inf", "1e999"})
    EXPECT_EQ(parseReal(bad), std::nullopt) << bad;
}

TEST(Text, QuotedTextIsShortAndPrintable) {
  EXPECT_EQ(inQuotes("é\x1b"), "\"é\\x1b\"");
  EXPECT_LT(inQuotes(std::string(5000, 'x')).size(), 50U);
}

TEST(Parallel, RunsCoverTheRangeInOrder) {
  const auto runs = inParallel(5, 16, 3, 2, [](auto from, auto to) { return std::pair(from, to); });
  EXPECT_THAT(runs, ElementsAre(testing::Pair(5, 8), testing::Pair(8, 11), testing::Pair(11, 16)));
}

}  // namespace
}  // namespace triptych
