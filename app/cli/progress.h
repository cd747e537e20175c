#pragma once

#include <chrono>
#include <string>

namespace triptych::cli {

/// A line of progress on standard error, if that is a terminal and the work takes a while.
class Progress {
 public:
  explicit Progress(std::string activity);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  /// Wipes the line.
  ~Progress();

  /// From 0 to 1.
  void show(double done, const std::string& detail = {});
  /// For work of unknown length.
  void show(const std::string& detail);

 private:
  std::string activity_;
  std::chrono::steady_clock::time_point due_;
  std::size_t widest_ = 0;
};

}  // namespace triptych::cli
