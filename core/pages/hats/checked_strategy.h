#pragma once

#include "core/hats/edges.h"
#include "core/pages/hats/fact_names.h"

namespace triptych {

/// A strategy with what every hat page needs to know of it.
struct CheckedStrategy {
  explicit CheckedStrategy(hats::Strategy of);

  Facts facts() const;
  /// With the number of players who are right in these hats.
  Facts factsWith(const hats::Colouring& worn) const;

  hats::Strategy strategy;
  std::vector<hats::Layer> layers;
  Integer defeats;
};

}  // namespace triptych
