#pragma once

// The fair game of five, in floating point. Equal players can be named by their places in the line,
// which leaves a set of results as the whole state: 2²⁰ in all, of which a game can reach 61,387.

#include <optional>
#include <stop_token>
#include <vector>

namespace triptych::three_player {

/// Nothing if it is stopped.
std::optional<double> meanForFive(const std::stop_token& stop = {});

/// The chance that a game takes exactly 0, 1, …, `longest` rounds. Cut short if it is stopped.
std::vector<double> lengthChancesForFive(int longest, const std::stop_token& stop = {});

}  // namespace triptych::three_player
