#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace triptych {

/// A sample of small whole numbers, kept as a count of each, so that merging is exact.
class Histogram {
 public:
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
  std::vector<std::uint64_t> counts_;
  std::uint64_t size_ = 0;
};

/// The 97.5% point of Student's t, to within 0.005.
double studentT975(std::uint64_t degreesOfFreedom);

}  // namespace triptych
