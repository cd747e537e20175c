#pragma once

#include <string_view>

#include "core/common/exact.h"

namespace triptych {

/// Reads 2/3, 0.6, 0,6 or 60%, exactly. Throws an InputError unless it is from 0 to 1.
Fraction parseShare(std::string_view text);

}  // namespace triptych
