#pragma once

#include <memory>

#include "core/hats/closure.h"

namespace triptych::hats {

inline constexpr int kMostPlayersCounted = 100;

/// What the best strategy can do, for every number of players. It is all searched for.
class Decisions {
 public:
  /// Searches the first time, and then remembers. Null if it is stopped.
  static std::shared_ptr<const Decisions> get(const std::stop_token& stop = {});
  /// Null unless `get` has succeeded before.
  static std::shared_ptr<const Decisions> ifKnown();

  Decisions(Closure winning, Closure nearlyWinning);

  bool isWinnable(int players) const { return winning_.isPossible(players); }
  /// The searches give the lower bound, and a strategy whose defeats are counted attains it.
  int fewestDefeats(int players) const;
  /// Nothing above `kMostPlayersCounted`.
  std::optional<Integer> winningStrategies(int players) const;
  const Closure& winning() const { return winning_; }

 private:
  Closure winning_;
  Closure nearlyWinning_;
  std::vector<Integer> counts_;
};

}  // namespace triptych::hats
