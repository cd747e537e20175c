#pragma once

#include <optional>

#include "core/hex/solver/analyst.h"
#include "core/hex/solver/position_table.h"

namespace triptych::train {

/// A position from a game of the program against itself, which the guide expects to take between a
/// hundred and ten thousand positions to solve. Nothing if the game ends first.
template <class Bits>
std::optional<hex::solver::Key<Bits>> dealExercise(const hex::solver::Geometry<Bits>& geometry,
                                                   hex::solver::Analyst<Bits>& analyst, Seed seed);

}  // namespace triptych::train
