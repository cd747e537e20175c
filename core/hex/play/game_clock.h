#pragma once

#include <algorithm>

namespace triptych::hex {

/// One player's time under the Go Text Protocol: a main time, and then periods in each of which a
/// number of stones must be played. All times are in seconds.
class GameClock {
 public:
  GameClock(double mainTime, double period, int stonesInPeriod)
      : period_(period), stonesInPeriod_(stonesInPeriod), left_(mainTime) {
    spend(0);
  }

  /// What the controller says is left. During the main time, `stones` is 0.
  void set(double left, int stones) {
    left_ = left;
    stonesLeft_ = stones;
  }

  /// How long to think, with so many cells empty. It keeps a fifth back, for delays.
  double allowance(int emptyCells) const {
    if (stonesLeft_ > 0) return 0.8 * left_ / stonesLeft_;
    // She may have to fill half of the empty cells.
    const double share = left_ / (1 + emptyCells / 2.0);
    return 0.8 * (stonesInPeriod_ > 0 ? std::max(share, period_ / stonesInPeriod_) : share);
  }

  /// Notes that a move took this long.
  void move(double seconds) {
    if (stonesLeft_ == 1) left_ = 0;  // The period is over, and the next begins in full.
    stonesLeft_ = std::max(0, stonesLeft_ - 1);
    spend(seconds);
  }

 private:
  void spend(double seconds) {
    left_ = std::max(0.0, left_ - seconds);
    if (left_ == 0 && stonesLeft_ == 0 && stonesInPeriod_ > 0) set(period_, stonesInPeriod_);
  }

  double period_;
  int stonesInPeriod_;
  double left_;
  int stonesLeft_ = 0;
};

}  // namespace triptych::hex
