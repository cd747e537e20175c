#include "core/formula/expression.h"

#include <muParser.h>

#include <cmath>
#include <numbers>

#include "core/formula/tokens.h"
#include "core/formula/translation.h"

namespace triptych {
namespace {

// Spelling out every doubtful place of a formula of 1,000 characters can make it this long.
constexpr std::size_t kLongestFormula = 2000;

void checkLength(std::string_view text) {
  if (text.size() > kLongestFormula) throw InputError("a formula has at most 2,000 characters");
}

}  // namespace

struct Expression::Compiled {
  mu::Parser parser;
  double x = 0;
  double y = 0;
  double t = 0;
};

Expression::Expression(std::string_view text, std::string_view variables)
    : compiled_(std::make_unique<Compiled>()) {
  checkLength(text);
  mu::Parser& parser = compiled_->parser;
  try {
    parser.DefineVar("x", &compiled_->x);
    parser.DefineVar("y", &compiled_->y);
    parser.DefineVar("t", &compiled_->t);
    parser.DefineConst("pi", std::numbers::pi);  // Its own has only 13 digits.
    parser.DefineConst("e", std::numbers::e);
    parser.DefineFun("floor", +[](double value) { return std::floor(value); });
    parser.DefineFun(kChainHolds, +[](double last) { return std::isnan(last) ? 0.0 : 1.0; });
    for (const ChainLink& link : chainLinks()) parser.DefineFun(link.name, link.follow);
    parser.SetExpr(toMuParser(text, variables));
    parser.Eval();
  } catch (const mu::ParserError& error) {
    throw InputError("the formula cannot be worked out: " + error.GetMsg());
  }
}

Expression::~Expression() = default;

double Expression::at(double x, double y, double t) {
  compiled_->x = x;
  compiled_->y = y;
  compiled_->t = t;
  return compiled_->parser.Eval();
}

std::string spelledOut(std::string text) {
  for (;;) {
    checkLength(text);
    try {
      toMuParser(text);
      return text;
    } catch (const AmbiguousFormula& doubt) {
      text = doubt.asCalculatorsReadIt;
    }
  }
}

}  // namespace triptych
