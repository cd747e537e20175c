#include "core/pages/model/task/wanted.h"

#include <algorithm>
#include <array>

#include "core/common/input_error.h"
#include "core/common/text.h"
#include "core/pages/model/task/typed_number.h"

namespace triptych {

namespace {

constexpr std::array kWordsForNothing{"none", "nobody", "neither", "no-one"};

struct AsWanted {
  Wanted operator()(std::monostate) const { return {}; }
  Wanted operator()(bool truth) const { return truth; }
  Wanted operator()(Count count) const { return Fraction(integer(count)); }
  Wanted operator()(const Integer& number) const { return Fraction(number); }
  Wanted operator()(const Fraction& number) const { return number; }
  Wanted operator()(const Estimate& estimate) const { return Fraction(estimate.value); }
  Wanted operator()(const Word& word) const { return word; }
};

/// "Top right." is the word top-right.
Word asWord(std::string_view text) {
  Word word;
  for (const char c : text) {
    const bool isGap = std::string_view(" \t\r\n-_.!").contains(c);
    if (!isGap) word += toLower(c);
    if (isGap && !word.empty() && !word.ends_with('-')) word += '-';
  }
  if (word.ends_with('-')) word.pop_back();
  return word;
}

bool isAmong(const Word& word, std::initializer_list<std::string_view> words) {
  return std::ranges::contains(words, word);
}

std::string decimal(const Fraction& value) {
  return (value < 0 ? "-" : "") + toDecimal(abs(value), 6);
}

}  // namespace

bool isNumeric(const FactName& fact) {
  return fact.type != kTypeName<bool> && fact.type != kTypeName<Word>;
}

std::vector<Wanted> readingsFor(const FactName& fact, std::string_view text) {
  const Word word = asWord(text);
  if (std::ranges::contains(kWordsForNothing, word)) return {Wanted()};
  if (fact.type == kTypeName<Word>) {
    if (word.empty()) throw InputError("type a word");
    return {word};
  }
  if (fact.type == kTypeName<bool>) {
    if (isAmong(word, {"yes", "y", "true"})) return {true};
    if (isAmong(word, {"no", "n", "false"})) return {false};
    throw InputError(inQuotes(text) + " is neither yes nor no");
  }
  const std::vector<Fraction> numbers = readingsOf(text);
  if (numbers.empty()) throw InputError(inQuotes(text) + " is not a number such as 7, 2.5 or 3/4");
  return {numbers.begin(), numbers.end()};
}

Wanted valueOf(const Fact& fact) {
  return std::visit(AsWanted(), fact.value);
}

std::string spelling(const Wanted& value) {
  if (const auto* truth = std::get_if<bool>(&value)) return *truth ? "yes" : "no";
  if (const auto* word = std::get_if<Word>(&value)) return *word;
  const auto* number = std::get_if<Fraction>(&value);
  return number ? number->get_str() : "none";
}

std::string inWords(const Fact& fact) {
  constexpr std::size_t kLongestFraction = 24;
  const Wanted value = valueOf(fact);
  const auto* number = std::get_if<Fraction>(&value);
  if (number == nullptr || spelling(value).size() <= kLongestFraction) return spelling(value);
  if (number->get_den() == 1)
    return "a number of " + withCommas(spelling(value).size()) + " digits";
  return "about " + decimal(*number);
}

Fraction toleranceOf(const Fact& number, const Fraction& within) {
  if (number.type != kTypeName<Estimate>) return within;
  return within + abs(std::get<Fraction>(valueOf(number))) / 1'000'000'000;
}

std::vector<Word> wordsFor(const Fact& fact) {
  if (!fact.isKnown()) return {kWordsForNothing.begin(), kWordsForNothing.end()};
  return {asWord(spelling(valueOf(fact)))};
}

bool matches(const Fact& fact, const Wanted& value, const Fraction& within) {
  const Wanted own = valueOf(fact);
  const auto* word = std::get_if<Word>(&own);
  const auto* number = std::get_if<Fraction>(&own);
  const auto* other = std::get_if<Fraction>(&value);
  if (word) return Wanted(asWord(*word)) == value;
  if (number == nullptr || other == nullptr) return own == value;
  return abs(*number - *other) <= toleranceOf(fact, within);
}

}  // namespace triptych
