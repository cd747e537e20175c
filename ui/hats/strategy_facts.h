#pragma once

#include "core/common/exact.h"
#include "core/hats/edges.h"
#include "ui/kit/page/verdict.h"
#include "ui/kit/page/view.h"

namespace triptych::ui {

/// A strategy with what every hat page needs to know of it.
struct StrategyFacts {
  explicit StrategyFacts(hats::Strategy of);

  /// Wins or loses, with the count, the chance, the balance and the characteristic.
  Verdict verdict() const;
  std::optional<hats::Edge> edgeAt(const std::optional<Target>& target) const;
  /// Its colour and its continuations, as a sentence.
  QString describe(hats::Edge edge) const;

  hats::Strategy strategy;
  std::vector<hats::Layer> layers;
  Integer defeats;
};

}  // namespace triptych::ui
