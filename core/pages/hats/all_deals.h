#pragma once

#include "core/hats/strategy.h"
#include "core/pages/hats/fact_names.h"

namespace triptych {

/// A strategy played against every deal of the hats.
struct AllDeals {
  static constexpr int kMostPlayers = 8;

  explicit AllDeals(const hats::Strategy& strategy);

  /// Unknown if there are too many players.
  Facts facts() const;

  /// How many players are right, by the deal's rank. Empty if there are too many players.
  std::vector<int> right;
};

/// How many of the 3^N deals defeat three ways to play. For random guesses it is the mean.
struct TypicalDefeats {
  explicit TypicalDefeats(int count);

  Facts facts() const;

  int players;
  Integer random;
  /// Of the strategy that Szczechla's paper gives.
  Integer paper;
  Integer best;
};

}  // namespace triptych
