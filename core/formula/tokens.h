#pragma once

// The words of a typed formula, and the errors that point at one of them.

#include <string>
#include <string_view>
#include <vector>

#include "core/common/input_error.h"

namespace triptych {

struct Token {
  enum class Kind { Number, Constant, Variable, Function, Open, Close, Superscript, Operator, End };

  Kind kind;
  /// In muParser's spelling. For a superscript, the exponent.
  std::string meant;
  /// Where it stands in the typed text, in bytes.
  std::size_t begin;
  std::size_t end;
};

/// A formula that people read in two ways.
class AmbiguousFormula : public InputError {
 public:
  AmbiguousFormula(const std::string& message, std::string spelt)
      : InputError(message), asCalculatorsReadIt(std::move(spelt)) {}

  /// The whole formula, with the doubtful place spelt out.
  std::string asCalculatorsReadIt;
};

/// The cause, followed by the formula with a mark at that place.
std::string markedMessage(std::string_view formula, std::size_t place, const std::string& cause);

/// The last token is `End`. The three letters of `variables` become x, y and t. Throws an
/// InputError.
std::vector<Token> tokensOf(std::string_view formula, std::string_view variables);

}  // namespace triptych
