#pragma once

#include <gmpxx.h>

#include <cstdint>
#include <string>
#include <vector>

namespace triptych {

using Integer = mpz_class;
using Fraction = mpq_class;

/// GMP has no constructor for this type where `long` has 32 bits.
Integer integer(std::uint64_t value);

/// `numerator` / `denominator` in lowest terms.
Fraction fraction(const Integer& numerator, const Integer& denominator);

Integer power(unsigned base, unsigned exponent);

/// The nearest double. GMP's own conversion truncates, which would print 62/5
/// as 12.399999999999999.
double toDouble(const Fraction& value);

/// A value that is not negative, rounded half up to `places` decimals, without trailing zeros.
std::string toDecimal(const Fraction& value, unsigned places);

}  // namespace triptych
