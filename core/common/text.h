#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace triptych {

constexpr bool isDigit(char c) {
  return c >= '0' && c <= '9';
}

constexpr char toLower(char c) {
  return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

constexpr bool isLetter(char c) {
  return toLower(c) >= 'a' && toLower(c) <= 'z';
}

constexpr bool equalsIgnoringCase(std::string_view a, std::string_view b) {
  return std::ranges::equal(a, b, {}, toLower, toLower);
}

/// The first character of UTF-8 text that is not empty, with all its bytes.
std::string_view firstCharacter(std::string_view text);

/// The user's text in quotes for a message, shortened, with control characters spelt out.
std::string inQuotes(std::string_view text);

/// 1234567 as "1,234,567".
std::string withCommas(std::uint64_t number);

/// Reads decimal digits, which may be grouped in threes by commas. Throws an InputError that names
/// `what` unless they make a number from `least` to `most`.
std::uint64_t parseWholeNumber(std::string_view text, std::string_view what, std::uint64_t least,
                               std::uint64_t most);

/// A finite number such as 2.5 or 1e-3, with a full stop in any locale. Nothing for any other text.
std::optional<double> parseReal(std::string_view text);

}  // namespace triptych
