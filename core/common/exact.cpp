#include "core/common/exact.h"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <limits>

namespace triptych {

Fraction fraction(const Integer& numerator, const Integer& denominator) {
  Fraction value(numerator, denominator);
  value.canonicalize();
  return value;
}

Integer power(unsigned base, unsigned exponent) {
  Integer result;
  mpz_ui_pow_ui(result.get_mpz_t(), base, exponent);
  return result;
}

double toDouble(const Fraction& value) {
  const double inner = value.get_d();
  const double outer =
      std::nextafter(inner, std::copysign(std::numeric_limits<double>::max(), inner));
  return abs(value - Fraction(inner)) <= abs(Fraction(outer) - value) ? inner : outer;
}

std::string toDecimal(const Fraction& value, unsigned places) {
  assert(value >= 0);
  const Integer scaled(value * power(10, places) + Fraction(1, 2));
  std::string digits = scaled.get_str();
  if (digits.size() <= places) digits.insert(0, places + 1 - digits.size(), '0');
  digits.insert(digits.size() - places, 1, '.');
  digits.erase(digits.find_last_not_of('0') + 1);
  if (digits.back() == '.') digits.pop_back();
  return digits;
}

std::vector<Fraction> solveLinearSystem(std::vector<std::vector<Fraction>> rows) {
  const std::size_t size = rows.size();
  for (std::size_t column = 0; column < size; ++column) {
    const auto place = rows.begin() + static_cast<std::ptrdiff_t>(column);
    const auto pivot = std::find_if(place, rows.end(), [&](auto& row) { return row[column] != 0; });
    assert(pivot != rows.end());
    std::iter_swap(place, pivot);
    for (std::size_t row = 0; row < size; ++row) {
      if (row == column || rows[row][column] == 0) continue;
      const Fraction factor = rows[row][column] / rows[column][column];
      for (std::size_t k = column; k <= size; ++k) rows[row][k] -= factor * rows[column][k];
    }
  }
  std::vector<Fraction> solution(size);
  for (std::size_t row = 0; row < size; ++row) solution[row] = rows[row][size] / rows[row][row];
  return solution;
}

}  // namespace triptych
