#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/common/exact.h"

namespace triptych {

/// A sample of whole numbers, kept so that merging is exact.
class Histogram {
 public:
  /// Smaller values are counted one by one. Larger ones only enter the mean and its error.
  static constexpr std::size_t kCounted = 65'536;

  void add(std::size_t value, std::uint64_t times = 1);
  void merge(const Histogram& other);

  std::uint64_t size() const { return size_; }
  std::uint64_t count(std::size_t value) const;

  /// Needs one observation.
  double mean() const;
  /// Of the mean. Nothing below two observations.
  std::optional<double> standardError() const;
  /// Half the width of Student's 95% interval for the mean. Nothing below two observations.
  std::optional<double> margin95() const;

  bool operator==(const Histogram&) const = default;

 private:
  /// Of the values, and of their squares.
  std::pair<Integer, Integer> sums() const;

  std::vector<std::uint64_t> counts_;
  std::uint64_t size_ = 0;
  Integer largeSum_;
  Integer largeSquares_;
};

/// Wilson's 95% interval for a chance, from `count` successes in `total` tries.
std::pair<double, double> shareInterval95(std::uint64_t count, std::uint64_t total);

struct Measurement {
  double x;
  double y;
  /// The standard error of y.
  double error;
};

/// y = factor · x^exponent.
struct PowerLaw {
  double factor;
  double exponent;
  /// The standard error of the exponent.
  double error;
};

/// Weighted least squares on logarithmic axes. Needs two different x.
PowerLaw fitPowerLaw(const std::vector<Measurement>& points);

/// The 97.5% point of the normal distribution.
inline constexpr double kNormal975 = 1.959963984540054;

/// The 97.5% point of Student's t, to within 0.005.
double studentT975(std::uint64_t degreesOfFreedom);

}  // namespace triptych
