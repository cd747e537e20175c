#include "core/formula/expression.h"

#include <gmock/gmock.h>

#include <cmath>
#include <numbers>

#include "tests/support/input_errors.h"

namespace triptych::hex {
namespace {

using testing::HasSubstr;

TEST(Expression, ReadsWhatPeopleType) {
  for (const auto& [text, value] :
       std::initializer_list<std::pair<const char*, double>>{{"2x", 6},
                                                             {"X^2", 9},
                                                             {"x²y", 45},
                                                             {"-x^2", -9},
                                                             {"2(x+1)(y−1)", 32},
                                                             {"xy", 15},
                                                             {"0,5*x", 1.5},
                                                             {"min(4,5)", 4},
                                                             {"2Pi", 2 * std::numbers::pi},
                                                             {"π t", 7 * std::numbers::pi},
                                                             {"1e-1x", 0.3},
                                                             {"2e", 2 * std::numbers::e},
                                                             {"x**2", 9},
                                                             {"log(e)", 1},
                                                             {"x<y ? .5 : 1", 0.5},
                                                             {"x cos(0)", 3}})
    EXPECT_DOUBLE_EQ(Expression(text).at(3, 5, 7), value) << text;
}

TEST(Expression, AMistakeIsPointedAt) {
  for (const auto& [text, mark] :
       std::initializer_list<std::pair<const char*, const char*>>{{"2x + * y", "2x + ▸* y"},
                                                                  {"x=3", "x▸=3"},
                                                                  {"sin x", "sin ▸x"},
                                                                  {"(x", "(x▸"},
                                                                  {"x+", "x+▸"},
                                                                  {"z", "▸z"},
                                                                  {"1/2x", "1/2▸x"},
                                                                  {"x,y", "x▸,y"},
                                                                  {"x 2", "x ▸2"}})
    EXPECT_THAT(test::refusal([&] { Expression{text}; }), HasSubstr(mark));
}

TEST(Expression, MeansWhatAMathematicianMeans) {
  for (const auto& [text, value] :
       std::initializer_list<std::pair<const char*, double>>{{"0.6<x<0.8 ? 0.1 : 0.3", 0.3},
                                                             {"2 < x ≤ 3 < y", 1},
                                                             {"y > 4 > x > 3", 0},
                                                             {"x == 3 == 3", 1},
                                                             {"0.9²³", std::pow(0.9, 23)},
                                                             {"2⁻¹x⁴", 40.5},
                                                             {"(0.5 && 0.5) ? 0.9 : 0.1", 0.9},
                                                             {"0 || 0.5", 1},
                                                             {"2x^2y", 90},
                                                             {"(x-1)^2(y-1)", 16},
                                                             {"2^x cos(0)", 8},
                                                             {"2^(-2)x", 0.75},
                                                             {"2^3^2", 512},
                                                             {"max(0,1-x)", 0},
                                                             {"min(x/2+0, 25, 1)", 1},
                                                             {"0,125", 0.125}})
    EXPECT_DOUBLE_EQ(Expression(text).at(3, 5, 7), value) << text;
}

TEST(Expression, WhatPeopleReadInTwoWaysIsRefusedUntilItIsSpeltOut) {
  struct Case {
    const char* text;
    const char* complaint;
    const char* spelt;
  };
  for (const auto& [text, complaint, spelt] :
       std::initializer_list<Case>{{"min(x/2+0,25, 1)", "comma", "min(x/2+0, 25, 1)"},
                                   {"max(x,0,5)", "0▸,5", "max(x,0, 5)"},
                                   {"e^-2x", "e^-2▸x", "e^-2*x"},
                                   {"2^xy", "exponent ends", "2^x*y"},
                                   {"x^-1/2", "exponent ends", "x^-(1)/2"},
                                   {"x^1/2", "exponent ends", "x^(1)/2"},
                                   {"1/(x+1)(y+1)", "divided by", "1/(x+1)*(y+1)"},
                                   {"1/x²y", "divided by", "1/x²*y"},
                                   {"x²^3", "raised", "x^2^3"},
                                   {"x/1,000", "thousands", "x/1.000"},
                                   {"0·5x", "decimal point", "0 ·5x"},
                                   {"x<1==y<1", "different ways", "((x<1)==y)<1"}}) {
    EXPECT_THAT(test::refusal([text = text] { Expression{text}; }), HasSubstr(complaint));
    EXPECT_EQ(spelledOut(text), spelt);
  }
}

TEST(Expression, TheLongestFormulasAreReadAndLongerOnesRefused) {
  std::string chains = "x";
  while (chains.size() < 1990) chains.insert(0, "0<(").append(")<9");
  EXPECT_EQ(Expression(chains).at(3, 5, 7), 1);
  std::string conditions = "x";
  while (conditions.size() < 1990) conditions += "&&x";
  EXPECT_EQ(Expression(conditions).at(3, 5, 7), 1);
  EXPECT_THAT(test::refusal([] { Expression{std::string(2001, 'x')}; }), HasSubstr("2,000"));
}

}  // namespace
}  // namespace triptych::hex
