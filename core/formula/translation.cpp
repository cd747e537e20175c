#include "core/formula/translation.h"

#include <algorithm>
#include <functional>
#include <limits>
#include <optional>

#include "core/common/text.h"
#include "core/formula/tokens.h"

namespace triptych {
namespace {

using enum Token::Kind;

template <class Compare>
double followLink(double left, double right) {
  return Compare()(left, right) ? right : std::numeric_limits<double>::quiet_NaN();
}

const ChainLink* linkFor(const Token& token) {
  const auto* link = std::ranges::find(chainLinks(), token.meant, &ChainLink::comparison);
  return link == chainLinks().end() ? nullptr : link;
}

bool isWholeNumber(const Token& token) {
  return token.kind == Number && std::ranges::all_of(token.meant, isDigit);
}

// Recursive descent, with a function for each level of precedence, the loosest first.
class Translator {
 public:
  Translator(std::string_view text, std::string_view variables)
      : text_(text), tokens_(tokensOf(text, variables)) {}

  std::string translate() {
    if (next().kind == End) throw InputError("the formula is empty");
    std::string whole = cases();
    if (next().kind != End) refuseNext();
    return whole;
  }

 private:
  /// How a factor ends. That decides whether another may follow it without a sign between them.
  enum class Ending { Clear, InExponent };
  struct Factor {
    std::string text;
    Ending ending = Ending::Clear;
  };

  std::string cases() {
    std::string condition = joined("||", &Translator::conjunction);
    if (!take("?")) return condition;
    const std::string then = cases();
    if (!take(":")) refuseNext();
    return "((" + condition + ")?(" + then + "):(" + cases() + "))";
  }

  std::string conjunction() { return joined("&&", &Translator::comparison); }

  // muParser rounds constant operands of && and || to integers, so it is only given 0 and 1.
  std::string joined(const char* connective, std::string (Translator::*operand)()) {
    std::string text = (this->*operand)();
    if (next().meant != connective) return text;
    text = "((" + text + ")!=0)";
    while (take(connective)) text += connective + ("((" + (this->*operand)() + ")!=0)");
    return text;
  }

  std::string comparison() {
    const std::size_t begin = next().begin;
    std::string left = sum();
    const ChainLink* const first = linkFor(next());
    if (!first) return left;
    ++at_;
    const std::string middle = sum();
    if (!linkFor(next()))
      return '(' + left + ')' + std::string(first->comparison) + '(' + middle + ')';

    const std::size_t firstEnd = next().begin;
    std::string chain = first->name + ('(' + left + ',' + middle + ')');
    while (const ChainLink* link = linkFor(next())) {
      if (link->comparison.front() != first->comparison.front())
        doubt(next().begin, "these comparisons point different ways; join them with &&",
              std::string(text_).insert(firstEnd, ")").insert(begin, "("));
      ++at_;
      chain.insert(0, std::string(link->name) + '(').append(',' + sum() + ')');
    }
    return kChainHolds + ('(' + chain + ')');
  }

  std::string sum() {
    std::string text = product();
    while (next().meant == "+" || next().meant == "-") {
      text += tokens_[at_++].meant;
      text += product();
    }
    return text;
  }

  std::string product() {
    Factor last = signedFactor();
    std::string text = last.text;
    for (bool divides = false;; text += last.text) {
      if (next().meant == "*" || next().meant == "/") {
        divides = next().meant == "/";
        text += tokens_[at_++].meant;
      } else if (next().kind <= Open) {
        checkImpliedProduct(last, divides);
        text += '*';
      } else {
        return text;
      }
      last = signedFactor();
    }
  }

  void checkImpliedProduct(const Factor& last, bool divides) const {
    if (next().kind == Number && previous().kind <= Variable)
      refuse(next().begin, "an operator is missing");
    const std::string spelt = std::string(text_).insert(next().begin, "*");
    if (divides)
      doubt(next().begin, "it is unclear what is being divided by; add brackets or a *", spelt);
    // Nobody reads the sine in "e^x sin(y)" as part of the exponent.
    const bool standsApart = next().kind == Function && next().begin > previous().end;
    if (last.ending == Ending::InExponent && !standsApart)
      doubt(next().begin, "it is unclear where the exponent ends; add brackets or a *", spelt);
  }

  Factor signedFactor() {
    if (take("+")) return signedFactor();
    if (!take("-")) return power();
    const Factor rest = signedFactor();
    return {"(-" + rest.text + ')', rest.ending};
  }

  Factor power() {
    const std::size_t start = at_;
    const std::string base = primary();
    if (next().kind == Superscript) {
      const Token& raised = tokens_[at_++];
      if (next().kind == Superscript || next().meant == "^")
        doubt(next().begin, "it is unclear what is being raised; add brackets",
              std::string(text_).replace(raised.begin, raised.end - raised.begin,
                                         '^' + raised.meant));
      return {'(' + base + "^(" + raised.meant + "))"};
    }
    const bool varies = std::any_of(&tokens_[start], &tokens_[at_],
                                    [](const Token& token) { return token.kind == Variable; });
    if (!take("^")) return {base};

    const Token& first = next();
    const Factor exponent = signedFactor();
    const bool isOneToken = &first == &previous();
    const bool isSignedToken = first.kind == Operator && &first + 1 == &previous();
    if ((isOneToken || isSignedToken) && previous().meant == "1" && next().meant == "/")
      doubt(next().begin, "it is unclear where the exponent ends; add brackets",
            std::string(text_).replace(previous().begin, 1, "(1)"));
    // As in a polynomial, x^2y is x²y. But e^2x is often meant as e^(2x).
    const bool isClear = first.kind == Open ? exponent.ending == Ending::Clear
                                            : varies && isOneToken && isWholeNumber(first);
    return {'(' + base + '^' + exponent.text + ')', isClear ? Ending::Clear : Ending::InExponent};
  }

  std::string primary() {
    if (next().kind <= Variable) return tokens_[at_++].meant;
    if (next().kind == Function) return call();
    if (!take("(")) refuseNext();
    const std::string inner = cases();
    closeBracket();
    return '(' + inner + ')';
  }

  std::string call() {
    const Token& function = tokens_[at_++];
    if (!take("(")) refuse(next().begin, "a function needs brackets, as in sin(x)");
    std::string arguments = cases();
    int count = 1;
    std::optional<std::size_t> betweenDigits;
    for (; next().meant == ","; ++count) {
      if (!betweenDigits && mayBeDecimalComma()) betweenDigits = next().begin;
      ++at_;
      arguments += ',' + cases();
    }
    closeBracket();
    // With only two arguments, the comma is needed to part them.
    if (betweenDigits && count > 2)
      doubt(
          *betweenDigits,
          "this comma may mark decimals or part two arguments; write a point, or a space after it",
          std::string(text_).insert(*betweenDigits + 1, " "));
    if (function.meant == "atan2" && count != 2)
      refuse(previous().begin, "a function has the wrong number of arguments");
    return function.meant + '(' + arguments + ')';
  }

  bool mayBeDecimalComma() const {
    const Token& after = tokens_[at_ + 1];
    return isWholeNumber(previous()) && previous().end == next().begin && after.kind == Number &&
           after.begin == next().end && !after.meant.contains('.');
  }

  void closeBracket() {
    if (next().kind == End) refuse(next().begin, "a bracket is not closed");
    if (!take(")")) refuseNext();
  }

  const Token& next() const { return tokens_[at_]; }
  const Token& previous() const { return tokens_[at_ - 1]; }
  bool take(std::string_view sign) {
    const bool isThere = next().meant == sign;
    if (isThere) ++at_;
    return isThere;
  }

  [[noreturn]] void refuse(std::size_t place, const std::string& cause) const {
    throw InputError(markedMessage(text_, place, cause));
  }
  [[noreturn]] void refuseNext() const {
    if (next().meant == "," && mayBeDecimalComma())
      refuse(next().begin, "in a list of arguments, write a decimal with a point and not a comma");
    refuse(next().begin, next().kind == End ? "the formula ends too soon"
                                            : "something is missing or out of place");
  }
  [[noreturn]] void doubt(std::size_t place, const std::string& cause, std::string spelt) const {
    throw AmbiguousFormula(markedMessage(text_, place, cause), std::move(spelt));
  }

  std::string_view text_;
  std::vector<Token> tokens_;
  std::size_t at_ = 0;
};

}  // namespace

const std::array<ChainLink, 5>& chainLinks() {
  static constexpr std::array<ChainLink, 5> kLinks{{{"<", "lt", followLink<std::less<>>},
                                                    {"<=", "le", followLink<std::less_equal<>>},
                                                    {">", "gt", followLink<std::greater<>>},
                                                    {">=", "ge", followLink<std::greater_equal<>>},
                                                    {"==", "eq", followLink<std::equal_to<>>}}};
  return kLinks;
}

std::string toMuParser(std::string_view formula, std::string_view variables) {
  return Translator(formula, variables).translate();
}

}  // namespace triptych
