#include "core/common/statistics.h"

#include <cassert>
#include <cmath>
#include <numbers>

namespace triptych {

void Histogram::add(std::size_t value, std::uint64_t times) {
  if (times == 0) return;
  if (value >= counts_.size()) counts_.resize(value + 1);
  counts_[value] += times;
  size_ += times;
}

void Histogram::merge(const Histogram& other) {
  for (std::size_t value = 0; value < other.counts_.size(); ++value)
    add(value, other.counts_[value]);
}

std::uint64_t Histogram::count(std::size_t value) const {
  return value < counts_.size() ? counts_[value] : 0;
}

double Histogram::mean() const {
  assert(size_ > 0);
  std::uint64_t sum = 0;
  for (std::size_t value = 0; value < counts_.size(); ++value) sum += value * counts_[value];
  return static_cast<double>(sum) / static_cast<double>(size_);
}

std::optional<double> Histogram::standardError() const {
  if (size_ < 2) return std::nullopt;
  const double centre = mean();
  double squares = 0;
  for (std::size_t value = 0; value < counts_.size(); ++value) {
    const double deviation = static_cast<double>(value) - centre;
    squares += deviation * deviation * static_cast<double>(counts_[value]);
  }
  return std::sqrt(squares / static_cast<double>(size_ - 1) / static_cast<double>(size_));
}

std::optional<double> Histogram::margin95() const {
  const auto error = standardError();
  if (!error) return std::nullopt;
  return studentT975(size_ - 1) * *error;
}

double studentT975(std::uint64_t degreesOfFreedom) {
  assert(degreesOfFreedom > 0);
  if (degreesOfFreedom == 1) return std::tan(0.475 * std::numbers::pi);
  if (degreesOfFreedom == 2) return 0.95 * std::sqrt(2 / (1 - 0.95 * 0.95));
  // Fisher's expansion about the normal quantile z, in powers of 1 / degrees.
  constexpr double z = 1.959963984540054;
  constexpr double s = z * z;
  constexpr double first = z * (s + 1) / 4;
  constexpr double second = z * ((5 * s + 16) * s + 3) / 96;
  constexpr double third = z * (((3 * s + 19) * s + 17) * s - 15) / 384;
  constexpr double fourth = z * ((((79 * s + 776) * s + 1482) * s - 1920) * s - 945) / 92160;
  const double x = 1 / static_cast<double>(degreesOfFreedom);
  return z + x * (first + x * (second + x * (third + x * fourth)));
}

}  // namespace triptych
