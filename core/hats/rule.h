#pragma once

#include "core/hats/strategy.h"

namespace triptych::hats {

/// Everyone plays a formula in L and R, the numbers of her neighbours' hats, and k, her own number.
/// The result is taken modulo 3, into 1 to 3. Throws an InputError if it has a mistake, or ever
/// fails to give a whole number.
Strategy strategyFromRule(std::string_view rule, int players);

}  // namespace triptych::hats
