#include "core/hex/expression.h"

#include <muParser.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "core/common/input_error.h"
#include "core/common/text.h"

namespace triptych::hex {
namespace {

enum class Role { Value, Function, Open, Close, Operator, Suffix };

struct Spelling {
  std::string_view typed;
  Role role;
  /// For muParser, if it differs.
  std::string_view meant = {};
};

// A spelling comes before any that it starts with.
const std::vector<Spelling>& spellings() {
  using enum Role;
  static const std::vector<Spelling> kAll{{"sinh", Function},
                                          {"cosh", Function},
                                          {"tanh", Function},
                                          {"asin", Function},
                                          {"acos", Function},
                                          {"atan2", Function},
                                          {"atan", Function},
                                          {"arcsin", Function, "asin"},
                                          {"arccos", Function, "acos"},
                                          {"arctan", Function, "atan"},
                                          {"sin", Function},
                                          {"cos", Function},
                                          {"tan", Function},
                                          {"sqrt", Function},
                                          {"√", Function, "sqrt"},
                                          {"exp", Function},
                                          {"ln", Function},
                                          {"log10", Function},
                                          {"log2", Function},
                                          {"log", Function, "ln"},
                                          {"abs", Function},
                                          {"sign", Function},
                                          {"floor", Function},
                                          {"min", Function},
                                          {"max", Function},
                                          {"pi", Value},
                                          {"π", Value, "pi"},
                                          {"Π", Value, "pi"},
                                          {"e", Value},
                                          {"x", Value},
                                          {"y", Value},
                                          {"t", Value},
                                          {"²", Suffix, "^2"},
                                          {"³", Suffix, "^3"},
                                          {"(", Open},
                                          {"[", Open, "("},
                                          {")", Close},
                                          {"]", Close, ")"},
                                          {"**", Operator, "^"},
                                          {"<=", Operator},
                                          {">=", Operator},
                                          {"≤", Operator, "<="},
                                          {"≥", Operator, ">="},
                                          {"==", Operator},
                                          {"&&", Operator},
                                          {"||", Operator},
                                          {"−", Operator, "-"},
                                          {"–", Operator, "-"},
                                          {"×", Operator, "*"},
                                          {"·", Operator, "*"},
                                          {"÷", Operator, "/"},
                                          {"+", Operator},
                                          {"-", Operator},
                                          {"*", Operator},
                                          {"/", Operator},
                                          {"^", Operator},
                                          {"<", Operator},
                                          {">", Operator},
                                          {"?", Operator},
                                          {":", Operator},
                                          {",", Operator}};
  return kAll;
}

// Turns what was typed into muParser's syntax, and remembers where each character came from.
class Translation {
 public:
  explicit Translation(std::string_view text) : text_(text) {
    while (at_ < text_.size()) readToken();
    if (plain_.empty()) throw InputError("the formula is empty");
    if (!brackets_.empty()) refuse(at_, "a bracket is not closed");
  }

  const std::string& plain() const { return plain_; }

  [[noreturn]] void refuseTranslated(int place, const std::string& cause) const {
    refuse(place >= 0 && place < std::ssize(origins_) ? origins_[place] : text_.size(), cause);
  }

 private:
  [[noreturn]] void refuse(std::size_t place, const std::string& cause) const {
    std::string marked = std::string(text_).insert(place, "▸");
    std::ranges::replace_if(marked, [](char c) { return c >= 0 && c < ' '; }, ' ');
    throw InputError(cause + ", at the mark in " + marked);
  }

  void readToken() {
    const std::string_view rest = text_.substr(at_);
    const std::string_view first = firstCharacter(rest);
    if (first == " " || first == "\t" || first == "\u00a0") {
      at_ += first.size();
    } else if (isDigit(rest[0]) || rest[0] == '.') {
      readNumber();
    } else {
      const auto known = std::ranges::find_if(spellings(), [&](const Spelling& s) {
        return std::ranges::equal(rest.substr(0, s.typed.size()), s.typed, {}, toLower);
      });
      if (known == spellings().end())
        refuse(at_, isLetter(rest[0]) ? "only x, y, t, pi, e and the usual functions are known"
                                      : inQuotes(first) + " has no meaning here");
      if (known->typed == "," && !isInList()) refuse(at_, "a comma belongs in min, max or atan2");
      append(known->meant.empty() ? known->typed : known->meant, known->role, known->typed.size());
    }
  }

  bool isInList() const { return !brackets_.empty() && brackets_.back(); }

  void readNumber() {
    std::string rest(text_.substr(at_));
    // Outside a list of arguments, the comma in 0,5 can only be a decimal one.
    const std::size_t after = rest.find_first_not_of("0123456789");
    if (!isInList() && after < rest.size() - 1 && rest[after] == ',' && isDigit(rest[after + 1]))
      rest[after] = '.';
    const auto digitsEnd = [&](std::size_t from) {
      return std::min(rest.size(), rest.find_first_not_of("0123456789", from));
    };
    std::size_t length = digitsEnd(0);
    if (rest[length] == '.') length = digitsEnd(length + 1);
    // Without digits after it, an e is Euler's number.
    if (toLower(rest[length]) == 'e') {
      const std::size_t exponent =
          length + (rest[length + 1] == '-' || rest[length + 1] == '+' ? 2 : 1);
      if (digitsEnd(exponent) > exponent) length = digitsEnd(exponent);
    }
    if (!parseReal(rest.substr(0, length))) refuse(at_, "this is not a number");
    if (last_ == Role::Value) refuse(at_, "an operator is missing");
    append(rest.substr(0, length), Role::Value, length);
  }

  void append(std::string_view token, Role role, std::size_t typedLength) {
    if (last_ == Role::Function && role != Role::Open)
      refuse(at_, "a function needs brackets, as in sin(x)");
    const bool multiplies =
        (last_ == Role::Value || last_ == Role::Close || last_ == Role::Suffix) &&
        role <= Role::Open;
    if (multiplies && dividing_)
      refuse(at_, "it is unclear what is being divided by; add brackets or a *");
    if (role == Role::Close && brackets_.empty()) refuse(at_, "this bracket was never opened");
    if (role == Role::Open)
      brackets_.push_back(plain_.ends_with("min") || plain_.ends_with("max") ||
                          plain_.ends_with("atan2"));
    if (role == Role::Close) brackets_.pop_back();
    dividing_ = token == "/" || (dividing_ && role == Role::Value);
    plain_.append(multiplies ? "*" : "").append(token);
    origins_.resize(plain_.size(), at_);
    last_ = role;
    at_ += typedLength;
  }

  std::string_view text_;
  std::size_t at_ = 0;
  std::string plain_;
  std::vector<std::size_t> origins_;
  Role last_ = Role::Operator;
  /// As in 1/2x, which people read both ways.
  bool dividing_ = false;
  /// For each that is open, whether it holds a list.
  std::vector<bool> brackets_;
};

}  // namespace

struct Expression::Compiled {
  mu::Parser parser;
  double x = 0;
  double y = 0;
  double t = 0;
};

Expression::Expression(std::string_view text) : compiled_(std::make_unique<Compiled>()) {
  if (text.size() > 1000) throw InputError("a formula has at most 1,000 characters");
  const Translation translation(text);
  mu::Parser& parser = compiled_->parser;
  try {
    parser.DefineVar("x", &compiled_->x);
    parser.DefineVar("y", &compiled_->y);
    parser.DefineVar("t", &compiled_->t);
    parser.DefineConst("pi", std::numbers::pi);  // Its own has only 13 digits.
    parser.DefineConst("e", std::numbers::e);
    parser.DefineFun("floor", +[](double value) { return std::floor(value); });
    parser.SetExpr(translation.plain());
    parser.Eval();
  } catch (const mu::ParserError& error) {
    const mu::EErrorCodes code = error.GetCode();
    if (code == mu::ecUNEXPECTED_EOF) translation.refuseTranslated(-1, "the formula ends too soon");
    const bool ofArguments = code == mu::ecTOO_FEW_PARAMS || code == mu::ecTOO_MANY_PARAMS;
    translation.refuseTranslated(error.GetPos(),
                                 ofArguments ? "a function has the wrong number of arguments"
                                             : "something is missing or out of place");
  }
}

Expression::~Expression() = default;

double Expression::at(double x, double y, double t) {
  compiled_->x = x;
  compiled_->y = y;
  compiled_->t = t;
  return compiled_->parser.Eval();
}

}  // namespace triptych::hex
