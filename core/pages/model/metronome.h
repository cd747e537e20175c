#pragma once

#include <chrono>

namespace triptych {

/// Says when a long computation should show its progress again.
class Metronome {
 public:
  /// The first beat is due at once, or after one interval.
  enum class Start { Now, Later };

  explicit Metronome(int milliseconds, Start start = Start::Later)
      : interval_(milliseconds), due_(Clock::now() + (start == Start::Now ? 0 : 1) * interval_) {}

  /// True once in each interval.
  bool beats() {
    if (Clock::now() < due_) return false;
    due_ = Clock::now() + interval_;
    return true;
  }

 private:
  using Clock = std::chrono::steady_clock;

  std::chrono::milliseconds interval_;
  Clock::time_point due_;
};

}  // namespace triptych
