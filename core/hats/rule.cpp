#include "core/hats/rule.h"

#include <cmath>
#include <regex>

#include "core/common/input_error.h"
#include "core/common/text.h"
#include "core/formula/expression.h"

namespace triptych::hats {

namespace {

/// Well within the range in which a double holds every whole number, with room for rounding.
constexpr double kLargest = 1e12;

// That is done anyway, and people write it.
std::string withoutModulo(std::string_view rule) {
  static const std::regex kModulo(R"(\(? *(mod(ulo)?|%) *3 *\)? *$)", std::regex::icase);
  const std::size_t tail = rule.size() - std::min<std::size_t>(rule.size(), 20);
  return std::string(rule.substr(0, tail)) +
         std::regex_replace(std::string(rule.substr(tail)), kModulo, "");
}

}  // namespace

Strategy strategyFromRule(std::string_view rule, int players) {
  checkPlayers(players);
  Expression formula(withoutModulo(rule), "LRk");
  std::vector<Table> tables(players);
  for (int seat = 0; seat < players; ++seat) {
    for (const Hat left : kHats) {
      for (const Hat right : kHats) {
        const double value = formula.at(number(left), number(right), seat + 1);
        const bool isTooLarge = std::abs(value) > kLargest && std::isfinite(value);
        if (isTooLarge || !(std::abs(value - std::round(value)) < 1e-9))
          throw InputError(std::string(isTooLarge ? "the rule passes the limit of 10^12"
                                                  : "the rule does not give a whole number") +
                           " for L = " + std::to_string(number(left)) + ", R = " +
                           std::to_string(number(right)) + " and k = " + std::to_string(seat + 1));
        tables[seat].guess(left, right) =
            shifted(Hat::Purple, static_cast<int>(std::llround(value) % 3));
      }
    }
  }
  return Strategy(std::move(tables));
}

}  // namespace triptych::hats
