#pragma once

#include <QList>
#include <QPointF>

#include <optional>
#include <stop_token>

#include "core/three_player/chain.h"
#include "ui/three_player/simulation_run.h"

namespace triptych::ui {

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

/// Whatever can be known of some rules without playing.
struct VariantSolution {
  /// Up to four players.
  std::optional<three_player::Moments> exact;
  /// Up to five, if they are equal.
  std::optional<double> mean;
  /// Of each length, under these rules and for as many equal players.
  std::vector<double> chances;
  std::vector<double> fairChances;
};

/// Incomplete if it is stopped.
VariantSolution solveVariant(const three_player::Rules& rules, const std::stop_token& stop = {});

/// The mean length against the chance that one player wins each of her rounds.
struct StrengthCurve {
  QList<QPointF> means;
  /// With five players or more it is simulated, and these are the ends of its 95% intervals.
  QList<QPointF> upper;
  QList<QPointF> lower;
};

/// Incomplete if it is stopped.
StrengthCurve strengthCurve(const Variant& variant, const std::stop_token& stop = {});

}  // namespace triptych::ui
