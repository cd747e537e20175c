#pragma once

#include <array>
#include <optional>
#include <vector>

#include "core/three_player/state.h"

namespace triptych::three_player {

/// The new name of each player.
using Renaming = std::array<Player, 3>;

State renamed(State state, const Renaming& renaming);
const std::vector<Renaming>& allRenamings();
/// Nothing if the two are not symmetric.
std::optional<Renaming> renamingBetween(State from, State to);

/// The same state for every member of a symmetry class. Classes whose results are the same up to
/// renaming get representatives with equal results.
State representative(State state);

std::vector<State> allStates();

/// The states that a game from the start can meet, in order of their ordinals.
std::vector<State> reachableStates();

/// The representatives of these states' classes, each once.
std::vector<State> classesOf(const std::vector<State>& states);

}  // namespace triptych::three_player
