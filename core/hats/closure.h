#pragma once

// Decides something for every N at once, by a search over chains of tables that is finite.
//
// A chain of k tables matters only through which edges at its start are joined to which at its end
// by admissible paths. There are finitely many such relations, so the set that k tables can make
// must repeat. Only Lemma 2 is assumed, to discard chains that are sure to be defeated.

#include <optional>
#include <stop_token>
#include <vector>

#include "core/common/exact.h"

namespace triptych::hats {

class Closure {
 public:
  /// Colours can be renamed so that a single defeat is the colouring 1, 1, …, 1.
  enum class Goal { NoDefeat, OnlyAllOnes };

  /// Nothing if it is stopped.
  static std::optional<Closure> search(Goal goal, const std::stop_token& stop = {});

  /// Whether some strategy for this many players, at least 3, meets the goal.
  bool isPossible(int players) const;
  /// For `NoDefeat`: entry N is the number of winning strategies, for N from 3 to `mostPlayers`.
  std::vector<Integer> countStrategies(int mostPlayers) const;

  int tables() const { return tables_; }
  int states() const { return static_cast<int>(successors_.size()); }
  /// From this many players on, the answers repeat with the period.
  int periodicFrom() const { return periodStart_ + 1; }
  int period() const { return static_cast<int>(closable_.size()) - periodStart_; }

 private:
  /// A state, and in how many ways it is reached.
  struct Step {
    int state;
    int ways;
  };

  void findPeriod();

  int tables_ = 0;
  std::vector<Step> starts_;
  std::vector<std::vector<Step>> successors_;
  /// For each state, the last tables that complete it, summed over the six renamings of a player.
  std::vector<int> completions_;
  /// By the length of the chain.
  std::vector<bool> closable_;
  int periodStart_ = 0;
};

}  // namespace triptych::hats
