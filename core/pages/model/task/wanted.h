#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/pages/model/facts.h"

namespace triptych {

/// A value that a fact is compared with. The first alternative stands for no value at all.
using Wanted = std::variant<std::monostate, bool, Fraction, Word>;

bool isNumeric(const FactName& fact);
/// What a person could mean by this text, as a value of that fact. Throws an InputError that says
/// what to type instead.
std::vector<Wanted> readingsFor(const FactName& fact, std::string_view text);
Wanted valueOf(const Fact& fact);
/// Such as "yes", "62/5" or "none". `readingsFor` reads it back.
std::string spelling(const Wanted& value);
/// The same for a message. A long fraction becomes a decimal.
std::string inWords(const Fact& fact);

/// How far from a number an answer may be. An estimate's last few digits never count.
Fraction toleranceOf(const Fact& number, const Fraction& within);
/// The words that match a fact which is no number, in lower case and with hyphens for gaps.
std::vector<Word> wordsFor(const Fact& fact);
bool matches(const Fact& fact, const Wanted& value, const Fraction& within = 0);

}  // namespace triptych
