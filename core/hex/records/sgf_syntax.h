#pragma once

// SGF's brackets and escapes, with no thought of Hex. Text is UTF-8.

#include <string_view>

#include "core/hex/records/game.h"

namespace triptych::hex {

inline constexpr std::size_t kDeepestVariation = 10'000;
inline constexpr std::size_t kMostNodes = 1'000'000;

struct SgfNode {
  int parent;
  /// Where it begins in the text.
  std::size_t offset;
  std::vector<Property> properties = {};
};

/// Reads the next game from `offset` on, and moves that past it. Empty if there is no more. Throws
/// an InputError that gives the line.
std::vector<SgfNode> readSgfTree(std::string_view text, std::size_t& offset);

/// Such as "line 3, column 14".
std::string placeInText(std::string_view text, std::size_t offset);

std::string unescaped(std::string_view value);
std::string escaped(std::string_view text);
/// A value as written, made safe to put between brackets.
std::string sealed(std::string_view value);

}  // namespace triptych::hex
