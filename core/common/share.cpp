#include "core/common/share.h"

#include <algorithm>
#include <optional>
#include <regex>

#include "core/common/input_error.h"
#include "core/common/text.h"

namespace triptych {
namespace {

// Digits, with at most one decimal point or comma.
std::optional<Fraction> readDecimal(std::string digits) {
  const std::size_t point = digits.find_first_of(".,");
  unsigned places = 0;
  if (point != std::string::npos)
    places = static_cast<unsigned>(digits.erase(point, 1).size() - point);
  if (digits.empty() || !std::ranges::all_of(digits, isDigit)) return std::nullopt;
  return fraction(Integer(digits, 10), power(10, places));
}

std::optional<Fraction> readNumber(std::string text) {
  if (text.ends_with('%')) {
    text.pop_back();
    const auto percent = readDecimal(text);
    return percent ? std::optional<Fraction>(*percent / 100) : std::nullopt;
  }
  const std::size_t bar = text.find('/');
  if (bar == std::string::npos) return readDecimal(text);
  // In 1/1,000 the comma would be a thousands separator, so fractions take none.
  if (text.find_first_of(".,") != std::string::npos) return std::nullopt;
  const auto above = readDecimal(text.substr(0, bar));
  const auto below = readDecimal(text.substr(bar + 1));
  return above && below && *below != 0 ? std::optional<Fraction>(*above / *below) : std::nullopt;
}

}  // namespace

Fraction parseShare(std::string_view text) {
  // Spaces go, unless they part two numbers, as in "1 2/3".
  static const std::regex kSpaces("(?: |\u00a0|\u202f)+(?=[/%]|$)|(^|/)(?: |\u00a0|\u202f)+");
  if (text.size() > 100) throw InputError(inQuotes(text) + " is too long for a chance");
  const std::string tidy = std::regex_replace(std::string(text), kSpaces, "$1");
  const bool negative = tidy.starts_with('-');
  const auto share = readNumber(tidy.substr(negative ? 1 : 0));
  if (!share) throw InputError(inQuotes(text) + " is not a chance: write it as 2/3, 0.6 or 60%");
  if (negative || *share > 1)
    throw InputError("a chance lies between 0 and 1, and " + inQuotes(text) + " does not");
  return *share;
}

}  // namespace triptych
