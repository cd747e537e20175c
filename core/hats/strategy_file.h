#pragma once

#include <string>
#include <string_view>

#include "core/hats/strategy.h"

namespace triptych::hats {

/// Whether some line is a table, or near enough to one to be a mistake in typing it.
bool looksLikeStrategy(std::string_view text);

/// Reads UTF-8 text with a table on each line, as docs/commands.md describes it.
/// Throws an InputError that gives the line.
Strategy parseStrategy(std::string_view text);

std::string formatStrategy(const Strategy& strategy);

}  // namespace triptych::hats
