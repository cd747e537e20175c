#include "core/formula/tokens.h"

#include <algorithm>
#include <array>

#include "core/common/text.h"

namespace triptych {
namespace {

using enum Token::Kind;

struct Spelling {
  std::string_view typed;
  Token::Kind kind;
  /// For muParser, if it differs.
  std::string_view meant = {};
};

// A spelling comes before any that it starts with.
const std::vector<Spelling>& spellings() {
  // clang-format off
  static const std::vector<Spelling> kAll{
      {"sinh", Function}, {"cosh", Function}, {"tanh", Function},
      {"asin", Function}, {"acos", Function}, {"atan2", Function}, {"atan", Function},
      {"arcsin", Function, "asin"}, {"arccos", Function, "acos"}, {"arctan", Function, "atan"},
      {"sin", Function}, {"cos", Function}, {"tan", Function},
      {"sqrt", Function}, {"√", Function, "sqrt"}, {"exp", Function}, {"ln", Function},
      {"log10", Function}, {"log2", Function}, {"log", Function, "ln"},
      {"abs", Function}, {"sign", Function}, {"floor", Function},
      {"min", Function}, {"max", Function},
      {"pi", Constant}, {"π", Constant, "pi"}, {"Π", Constant, "pi"}, {"e", Constant},
      
      {"(", Open}, {"[", Open, "("}, {")", Close}, {"]", Close, ")"},
      {"<=", Operator}, {">=", Operator}, {"≤", Operator, "<="}, {"≥", Operator, ">="},
      {"<", Operator}, {">", Operator}, {"==", Operator}, {"&&", Operator}, {"||", Operator},
      {"+", Operator}, {"-", Operator}, {"−", Operator, "-"}, {"–", Operator, "-"},
      {"**", Operator, "^"}, {"^", Operator},
      {"*", Operator}, {"×", Operator, "*"}, {"·", Operator, "*"}, {"⋅", Operator, "*"},
      {"/", Operator}, {"÷", Operator, "/"}, {"?", Operator}, {":", Operator}, {",", Operator}};
  // clang-format on
  return kAll;
}

// The digit or minus sign that a raised character stands for, or 0 for any other.
char lowered(std::string_view character) {
  static constexpr std::array<std::string_view, 11> kRaised{"⁰", "¹", "²", "³", "⁴", "⁵",
                                                            "⁶", "⁷", "⁸", "⁹", "⁻"};
  const auto place = std::ranges::find(kRaised, character) - kRaised.begin();
  return place == std::ssize(kRaised) ? '\0' : "0123456789-"[place];
}

class Scanner {
 public:
  Scanner(std::string_view text, std::string_view variables)
      : text_(text), variables_(variables), spellings_(spellings()) {
    for (std::size_t k = 0; k < 3; ++k)
      spellings_.push_back(
          {variables.substr(k, 1), Variable, std::string_view("xyt").substr(k, 1)});
  }

  std::vector<Token> scan() {
    while (at_ < text_.size()) {
      const std::string_view first = firstCharacter(text_.substr(at_));
      if (first == " " || first == "\t" || first == "\u00a0") {
        at_ += first.size();
      } else if (isDigit(first[0]) || first == ".") {
        readNumber();
      } else if (lowered(first) != '\0') {
        readSuperscript();
      } else {
        readSpelling(first);
      }
    }
    add(End, {}, at_);
    return std::move(tokens_);
  }

 private:
  [[noreturn]] void refuse(const std::string& cause) const {
    throw InputError(markedMessage(text_, at_, cause));
  }

  void add(Token::Kind kind, std::string_view meant, std::size_t end) {
    tokens_.push_back({kind, std::string(meant), at_, end});
    at_ = end;
  }

  char charAt(std::size_t place) const { return place < text_.size() ? text_[place] : '\0'; }
  std::size_t digitsEnd(std::size_t from) const {
    return std::min(text_.size(), text_.find_first_not_of("0123456789", from));
  }
  bool isInList() const { return !holdsList_.empty() && holdsList_.back(); }

  void readSpelling(std::string_view first) {
    const auto known = std::ranges::find_if(spellings_, [&](const Spelling& spelling) {
      return std::ranges::equal(text_.substr(at_, spelling.typed.size()), spelling.typed, {},
                                toLower, toLower);
    });
    if (known == spellings_.end())
      refuse(isLetter(first[0])
                 ? std::string("only ") + variables_[0] + ", " + variables_[1] + ", " +
                       variables_[2] + ", pi, e and the usual functions are known"
                 : inQuotes(first) + " has no meaning here");
    if (known->typed == "," && !isInList()) refuse("a comma belongs in min, max or atan2");
    if (known->kind == Close && holdsList_.empty()) refuse("this bracket was never opened");
    if (known->kind == Close) holdsList_.pop_back();
    if (known->kind == Open) {
      const std::string before = tokens_.empty() ? "" : tokens_.back().meant;
      holdsList_.push_back(before == "min" || before == "max" || before == "atan2");
    }
    add(known->kind, known->meant.empty() ? known->typed : known->meant, at_ + known->typed.size());
  }

  void readSuperscript() {
    std::string exponent;
    std::size_t end = at_;
    while (end < text_.size()) {
      const std::string_view character = firstCharacter(text_.substr(end));
      if (lowered(character) == '\0') break;
      exponent += lowered(character);
      end += character.size();
    }
    if (!parseReal(exponent)) refuse("this is not an exponent");
    add(Superscript, exponent, end);
  }

  void readNumber() {
    std::size_t end = digitsEnd(at_);
    // Outside a list of arguments, the comma in 0,5 cannot part two numbers.
    const bool hasComma = !isInList() && charAt(end) == ',' && isDigit(charAt(end + 1));
    if (hasComma) checkIsDecimalComma(end);
    if (text_.substr(at_).starts_with("0·") && isDigit(charAt(at_ + std::size("0·") - 1))) {
      throw AmbiguousFormula(
          markedMessage(text_, end, "this dot may be a decimal point or a product; write . or *"),
          std::string(text_).insert(end, " "));
    }
    if (hasComma || charAt(end) == '.') end = digitsEnd(end + 1);
    // Without digits after it, an e is Euler's number.
    if (toLower(charAt(end)) == 'e') {
      const std::size_t exponent = end + (charAt(end + 1) == '-' || charAt(end + 1) == '+' ? 2 : 1);
      if (isDigit(charAt(exponent))) end = digitsEnd(exponent);
    }
    std::string number(text_.substr(at_, end - at_));
    std::ranges::replace(number, ',', '.');
    if (!parseReal(number)) refuse("this is not a number");
    add(Number, number, end);
  }

  void checkIsDecimalComma(std::size_t comma) const {
    if (text_[at_] == '0' || comma - at_ > 3 || digitsEnd(comma + 1) != comma + 4) return;
    throw AmbiguousFormula(
        markedMessage(text_, comma,
                      "this comma may mark decimals or thousands; write a point, or leave it out"),
        std::string(text_).replace(comma, 1, "."));
  }

  std::string_view text_;
  std::string_view variables_;
  std::vector<Spelling> spellings_;
  std::size_t at_ = 0;
  std::vector<Token> tokens_;
  /// For each bracket that is open, whether it holds a list of arguments.
  std::vector<bool> holdsList_;
};

}  // namespace

std::string markedMessage(std::string_view formula, std::size_t place, const std::string& cause) {
  std::string marked = std::string(formula).insert(place, "▸");
  std::ranges::replace_if(marked, [](char c) { return static_cast<unsigned char>(c) < ' '; }, ' ');
  return cause + ", at the mark in " + marked;
}

std::vector<Token> tokensOf(std::string_view formula, std::string_view variables) {
  return Scanner(formula, variables).scan();
}

}  // namespace triptych
