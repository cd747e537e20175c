#pragma once

#include <vector>

namespace triptych::hats {

/// Two players who see each other. A has two colours, and B as many as A's table has entries.
struct PairGame {
  /// In how many of the assignments.
  struct Tally {
    int aIsRight = 0;
    int bIsRight = 0;
    int nobodyIs = 0;
  };

  /// What each says, from 0, for each colour of the other's hat.
  std::vector<int> ofA;
  std::vector<int> ofB;

  int colours() const { return static_cast<int>(ofA.size()); }

  Tally tally() const {
    Tally counts;
    for (int a = 0; a < 2; ++a) {
      for (int b = 0; b < colours(); ++b) {
        counts.aIsRight += ofA[b] == a ? 1 : 0;
        counts.bIsRight += ofB[a] == b ? 1 : 0;
        counts.nobodyIs += ofA[b] != a && ofB[a] != b ? 1 : 0;
      }
    }
    return counts;
  }
};

}  // namespace triptych::hats
