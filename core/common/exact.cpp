#include "core/common/exact.h"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <limits>

namespace triptych {

Integer integer(std::uint64_t value) {
  Integer result;
  mpz_import(result.get_mpz_t(), 1, 1, sizeof value, 0, 0, &value);
  return result;
}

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

}  // namespace triptych
