#include "core/common/statistics.h"

#include <cassert>
#include <cmath>
#include <numbers>

namespace triptych {

void Histogram::add(std::size_t value, std::uint64_t times) {
  if (times == 0) return;
  size_ += times;
  if (value >= kCounted) {
    largeSum_ += integer(value) * integer(times);
    largeSquares_ += integer(value) * integer(value) * integer(times);
    return;
  }
  if (value >= counts_.size()) counts_.resize(value + 1);
  counts_[value] += times;
}

void Histogram::merge(const Histogram& other) {
  counts_.resize(std::max(counts_.size(), other.counts_.size()));
  for (std::size_t value = 0; value < other.counts_.size(); ++value)
    counts_[value] += other.counts_[value];
  size_ += other.size_;
  largeSum_ += other.largeSum_;
  largeSquares_ += other.largeSquares_;
}

std::uint64_t Histogram::count(std::size_t value) const {
  return value < counts_.size() ? counts_[value] : 0;
}

double Histogram::mean() const {
  assert(size_ > 0);
  return toDouble(fraction(sums().first, integer(size_)));
}

std::optional<double> Histogram::standardError() const {
  if (size_ < 2) return std::nullopt;
  const auto [sum, squares] = sums();
  const Integer count = integer(size_);
  return std::sqrt(toDouble(fraction(count * squares - sum * sum, count * count * (count - 1))));
}

std::pair<Integer, Integer> Histogram::sums() const {
  std::pair totals(largeSum_, largeSquares_);
  for (std::uint32_t value = 0; value < counts_.size(); ++value) {
    if (counts_[value] == 0) continue;
    const Integer subtotal = integer(counts_[value]) * value;
    totals.first += subtotal;
    totals.second += subtotal * value;
  }
  return totals;
}

std::optional<double> Histogram::margin95() const {
  const auto error = standardError();
  if (!error) return std::nullopt;
  return studentT975(size_ - 1) * *error;
}

std::pair<double, double> shareInterval95(std::uint64_t count, std::uint64_t total) {
  constexpr double kSquare = 1.959964 * 1.959964;
  const auto [k, n] = std::pair(static_cast<double>(count), static_cast<double>(total));
  const double reach = std::sqrt(kSquare * (k * (n - k) / n + kSquare / 4));
  return {std::max(0.0, k + kSquare / 2 - reach) / (n + kSquare),
          std::min(1.0, (k + kSquare / 2 + reach) / (n + kSquare))};
}

PowerLaw fitPowerLaw(const std::vector<Measurement>& points) {
  const auto weighted = [&](const auto& term) {
    double sum = 0;
    for (const auto [x, y, error] : points)
      sum += term(std::log(x), std::log(y)) * y * y / (error * error);
    return sum;
  };
  const double weight = weighted([](double, double) { return 1.0; });
  const double meanX = weighted([](double x, double) { return x; }) / weight;
  const double meanY = weighted([](double, double y) { return y; }) / weight;
  const double spread = weighted([&](double x, double) { return (x - meanX) * (x - meanX); });
  const double slope =
      weighted([&](double x, double y) { return (x - meanX) * (y - meanY); }) / spread;
  return {std::exp(meanY - slope * meanX), slope, 1 / std::sqrt(spread)};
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
