// Random formulas are built from the inside out. Each step works out the value with the standard
// library, and writes the text in one of the ways that people do. The reader sees only the text.

#include <gmock/gmock.h>

#include <cmath>
#include <numbers>

#include "core/common/random.h"
#include "core/common/text.h"
#include "core/formula/expression.h"
#include "core/formula/tokens.h"

namespace triptych::hex {
namespace {

constexpr double kX = 0.37;
constexpr double kY = 0.81;
constexpr double kT = 0.59;

/// How tightly a text holds together, the loosest first.
enum class Binding { Cases, Or, And, Comparison, Sum, Product, Sign, Power, Atom };

struct Written {
  std::string text;
  double value;
  Binding binding = Binding::Atom;
};

class Author {
 public:
  explicit Author(Seed seed) : random_(seed) {}

  /// False if some step overflowed, was undefined, or compared two numbers that rounding could
  /// part.
  bool isWellConditioned() const { return isWellConditioned_; }

  Written formula(int depth) {
    Written made = depth == 0 ? leaf() : compound(depth - 1);
    if (!(std::abs(made.value) < 1e4)) isWellConditioned_ = false;
    return made;
  }

 private:
  int below(int bound) { return random_.below(bound, drawn_++); }
  std::string oneOf(std::initializer_list<const char*> spellings) {
    return spellings.begin()[below(static_cast<int>(spellings.size()))];
  }
  std::string spaced(std::initializer_list<const char*> spellings) {
    const std::string space = oneOf({"", " "});
    return space + oneOf(spellings) + space;
  }
  std::string atLeast(Binding binding, const Written& part) {
    if (part.binding >= binding) return part.text;
    return below(5) == 0 ? '[' + part.text + ']' : '(' + part.text + ')';
  }

  Written leaf() {
    switch (below(8)) {
      case 0:
      case 1: return {oneOf({"x", "X"}), kX};
      case 2: return {"y", kY};
      case 3: return {"t", kT};
      case 4:
        return below(2) == 0 ? Written{"e", std::numbers::e}
                             : Written{oneOf({"pi", "π", "Pi"}), std::numbers::pi};
      case 5: {
        const int hundredths = 10 + below(90);
        return {oneOf({"0.", "0,", "."}) + std::to_string(hundredths), hundredths / 100.0};
      }
      default: {
        const int whole = 1 + below(4);
        return {std::to_string(whole), static_cast<double>(whole)};
      }
    }
  }

  Written compound(int depth) {
    const Written a = formula(below(depth + 1));
    const Written b = formula(below(depth + 1));
    switch (below(12)) {
      case 0: return infix(a, spaced({"+"}), b, Binding::Sum, a.value + b.value);
      case 1: return infix(a, spaced({"-", "−", "–"}), b, Binding::Sum, a.value - b.value);
      case 2: return infix(a, spaced({"*", "×", "·"}), b, Binding::Product, a.value * b.value);
      case 3: return infix(a, spaced({"/", "÷"}), b, Binding::Product, a.value / b.value);
      case 4:
      case 5: return sideBySide(a, b);
      case 6: return {oneOf({"-", "−"}) + atLeast(Binding::Power, a), -a.value, Binding::Sign};
      case 7:
        return {atLeast(Binding::Atom, a) + oneOf({"^", "**"}) + atLeast(Binding::Sign, b),
                std::pow(a.value, b.value), Binding::Power};
      case 8: return raised(a);
      case 9: return functionOf(a);
      case 10: return leastOrMost(a, b, formula(0));
      default: {
        const Written test = condition(depth);
        return {test.text + " ? " + atLeast(Binding::Or, a) + " : " + b.text,
                test.value != 0 ? a.value : b.value, Binding::Cases};
      }
    }
  }

  Written infix(const Written& a, const std::string& sign, const Written& b, Binding binding,
                double value) {
    const std::string left = atLeast(binding, a);
    // People bracket the 1 of "2e-1" if they mean 2e minus 1.
    const bool looksScientific = left.size() > 1 && left.ends_with('e');
    const auto tighter = static_cast<Binding>(static_cast<int>(binding) + 1);
    return {left + sign + (looksScientific ? '(' + b.text + ')' : atLeast(tighter, b)), value,
            binding};
  }

  Written sideBySide(const Written& a, const Written& b) {
    const std::string left = atLeast(Binding::Product, a);
    const std::string space = oneOf({"", " "});
    const bool startsWithNumber = isDigit(b.text.front()) || b.text.front() == '.';
    return {left + space + (startsWithNumber ? '(' + b.text + ')' : atLeast(Binding::Power, b)),
            a.value * b.value, Binding::Product};
  }

  Written raised(const Written& base) {
    static constexpr std::array<std::pair<const char*, int>, 6> kExponents{
        {{"²", 2}, {"³", 3}, {"⁴", 4}, {"⁻¹", -1}, {"²³", 23}, {"¹⁰", 10}}};
    const auto [text, exponent] = kExponents[below(kExponents.size())];
    return {atLeast(Binding::Atom, base) + text, std::pow(base.value, exponent), Binding::Power};
  }

  Written functionOf(const Written& a) {
    const std::string argument = '(' + a.text + ')';
    switch (below(6)) {
      case 0: return {oneOf({"sin", "Sin"}) + argument, std::sin(a.value)};
      case 1: return {oneOf({"sqrt", "√"}) + argument, std::sqrt(a.value)};
      case 2: return {oneOf({"ln", "log"}) + argument, std::log(a.value)};
      case 3: return {oneOf({"atan", "arctan"}) + argument, std::atan(a.value)};
      case 4: return {"exp" + argument, std::exp(a.value)};
      default: return {"abs" + argument, std::abs(a.value)};
    }
  }

  Written leastOrMost(const Written& a, const Written& b, const Written& c) {
    const std::string comma = oneOf({",", ", "});
    if (below(2) == 0) return {"min(" + a.text + comma + b.text + ')', std::min(a.value, b.value)};
    return {"max(" + a.text + comma + b.text + comma + c.text + ')',
            std::max({a.value, b.value, c.value})};
  }

  Written condition(int depth) {
    if (below(3) > 0) return chain(depth);
    const Written a = below(2) == 0 ? chain(depth) : leaf();
    const Written b = below(2) == 0 ? condition(depth) : leaf();
    if (below(2) == 0)
      return infix(a, spaced({"&&"}), b, Binding::And, a.value != 0 && b.value != 0 ? 1 : 0);
    return infix(a, spaced({"||"}), b, Binding::Or, a.value != 0 || b.value != 0 ? 1 : 0);
  }

  Written chain(int depth) {
    const bool rises = below(2) == 0;
    Written last = formula(below(depth + 1));
    Written whole{atLeast(Binding::Sum, last), 1, Binding::Comparison};
    for (int links = 1 + below(3); links > 0; --links) {
      const Written next = formula(below(depth + 1));
      whole.text += rises ? spaced({"<", "<=", "≤"}) : spaced({">", ">=", "≥"});
      whole.text += atLeast(Binding::Sum, next);
      if (rises != (last.value < next.value)) whole.value = 0;
      if (std::abs(last.value - next.value) < 1e-6) isWellConditioned_ = false;
      last = next;
    }
    return whole;
  }

  RandomSequence random_;
  std::uint64_t drawn_ = 0;
  bool isWellConditioned_ = true;
};

TEST(GeneratedFormulas, HaveTheirAuthorsValueOrAreRefusedAsAmbiguous) {
  int read = 0;
  int refused = 0;
  for (Seed seed = 0; seed < 20'000; ++seed) {
    Author author(seed);
    const Written written = author.formula(1 + static_cast<int>(seed % 4));
    if (!author.isWellConditioned()) continue;
    try {
      ASSERT_NEAR(Expression(written.text).at(kX, kY, kT), written.value,
                  1e-7 * (1 + std::abs(written.value)))
          << written.text;
      ++read;
    } catch (const AmbiguousFormula&) {
      ++refused;
    } catch (const InputError& error) {
      ASSERT_THAT(error.what(), testing::HasSubstr("a decimal with a point"));
      ++refused;
    }
  }
  EXPECT_GT(read, 10'000);
  EXPECT_LT(refused, read / 10);
}

}  // namespace
}  // namespace triptych::hex
