#include "core/common/text.h"

#include <charconv>
#include <locale>
#include <sstream>

#include "core/common/input_error.h"

namespace triptych {

std::string_view firstCharacter(std::string_view text) {
  std::size_t length = 1;
  while (length < text.size() && (static_cast<unsigned char>(text[length]) & 0xC0U) == 0x80U)
    ++length;
  return text.substr(0, length);
}

std::string inQuotes(std::string_view text) {
  constexpr std::string_view kHexDigits = "0123456789abcdef";
  std::string shown;
  while (!text.empty() && shown.size() < 40) {
    const std::string_view character = firstCharacter(text);
    const auto code = static_cast<unsigned char>(character.front());
    if (code < 0x20) {
      shown += {'\\', 'x', kHexDigits[code / 16], kHexDigits[code % 16]};
    } else {
      shown += character;
    }
    text.remove_prefix(character.size());
  }
  return '"' + shown + (text.empty() ? "\"" : "…\"");
}

std::string withCommas(std::uint64_t number) {
  std::string digits = std::to_string(number);
  for (std::size_t place = digits.size(); place > 3; place -= 3) digits.insert(place - 3, 1, ',');
  return digits;
}

std::uint64_t parseWholeNumber(std::string_view text, std::string_view what, std::uint64_t least,
                               std::uint64_t most) {
  std::string digits(text);
  const bool grouped = std::erase(digits, ',') > 0;
  std::uint64_t number = 0;
  const char* const end = digits.data() + digits.size();
  const auto [stop, error] = std::from_chars(digits.data(), end, number);
  const bool readable = error == std::errc() && stop == end;
  if (!readable || (grouped && withCommas(number) != text) || number < least || number > most) {
    throw InputError(std::string(what) + " must be a whole number from " + withCommas(least) +
                     " to " + withCommas(most) + ", not " + inQuotes(text));
  }
  return number;
}

// Apple's library has no from_chars for doubles.
std::optional<double> parseReal(std::string_view text) {
  if (text.find_first_not_of("0123456789.eE+-") != std::string_view::npos) return std::nullopt;
  std::istringstream stream{std::string(text)};
  stream.imbue(std::locale::classic());
  double value = 0;
  return stream >> value && stream.eof() ? std::optional(value) : std::nullopt;
}

}  // namespace triptych
