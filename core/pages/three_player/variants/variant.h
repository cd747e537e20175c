#pragma once

#include <optional>
#include <stop_token>

#include "core/pages/three_player/simulation_run.h"

namespace triptych {

/// Other rules, and how far to simulate them. As a page's state, with the one part "variant".
struct Variant {
  static constexpr std::uint64_t kUsualGames = 100'000;

  three_player::Rules rules = {};
  SimulationState simulation{1, kUsualGames};
  /// Whose strength the second chart varies, from 0.
  int varied = 0;
  /// Set by Stop, so that the second chart is not simulated either.
  bool stopped = false;

  Json toJson() const;
  static Variant read(const Field& state);
};

}  // namespace triptych
