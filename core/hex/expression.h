#pragma once

#include <memory>
#include <string_view>

namespace triptych::hex {

/// A formula in x, y and t, as people type it: with 2x, x², π, and either letter case.
/// One object must not be used from two threads at once.
class Expression {
 public:
  /// Throws an InputError that points at the mistake.
  explicit Expression(std::string_view text);
  Expression(const Expression&) = delete;
  Expression& operator=(const Expression&) = delete;
  ~Expression();

  /// It may be NaN or infinite.
  double at(double x, double y, double t);

 private:
  struct Compiled;
  std::unique_ptr<Compiled> compiled_;
};

}  // namespace triptych::hex
