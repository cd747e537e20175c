#pragma once

#include "core/hex/records/sgf_syntax.h"

namespace triptych::hex {

/// The game in a tree that was read from `text`, in standard SGF or Little Golem's dialect. Throws
/// an InputError that gives the line.
Game gameFromSgf(std::vector<SgfNode> tree, std::string_view text);

/// Standard SGF. The text is UTF-8, and names the encoding that it will be saved in, if any.
std::string toSgf(const Game& game, std::string_view encoding = "UTF-8");

/// Whether a property of this name is read into a Game, and so cannot be one of a node's others.
bool isInterpreted(std::string_view name);

/// As plain text, or empty.
std::string propertyText(const std::vector<Property>& properties, std::string_view name);

}  // namespace triptych::hex
