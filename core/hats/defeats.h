#pragma once

#include <cstdint>
#include <optional>

#include "core/common/exact.h"
#include "core/hats/strategy.h"

// A colouring defeats a strategy when every guess is wrong: it is a closed admissible path.
namespace triptych::hats {

/// The trace of the product of the players' 9×9 transfer matrices.
Integer countDefeats(const Strategy& strategy);

/// The defeat with this rank, from 0, in dictionary order. Nothing if there are not that many.
std::optional<Colouring> nthDefeat(const Strategy& strategy, std::uint32_t rank);

/// Against hats dealt uniformly at random.
Fraction chanceOfWinning(const Integer& defeats, int players);

}  // namespace triptych::hats
