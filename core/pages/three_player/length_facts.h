#pragma once

#include "core/common/random.h"
#include "core/common/statistics.h"
#include "core/pages/three_player/fact_names.h"
#include "core/three_player/variants.h"

namespace triptych {

// The facts on the length of a game, which pages and commands share.

/// Those of `exact`, or else only the `decimal` mean, or else none.
Facts solvedFacts(const std::optional<three_player::Moments>& exact,
                  std::optional<double> decimal = {});

Facts sampledFacts(const Histogram& lengths, Seed seed);

}  // namespace triptych
