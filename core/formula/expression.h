#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace triptych {

/// A formula in x, y and t, as people type it: with 2x, x², π, and either letter case.
/// One object must not be used from two threads at once.
class Expression {
 public:
  /// Throws an InputError that points at a mistake, or at what people read in two ways.
  /// `variables` gives three other letters for x, y and t.
  explicit Expression(std::string_view text, std::string_view variables = "xyt");
  Expression(const Expression&) = delete;
  Expression& operator=(const Expression&) = delete;
  ~Expression();

  /// It may be NaN or infinite.
  double at(double x, double y, double t);

 private:
  struct Compiled;
  std::unique_ptr<Compiled> compiled_;
};

/// The formula with each ambiguous place spelt out as a calculator reads it: e^-2x becomes e^-2*x.
/// Lectures of format 1 may hold such formulas, and that is what they showed.
/// Throws an InputError for any other mistake.
std::string spelledOut(std::string text);

}  // namespace triptych
