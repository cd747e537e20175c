#pragma once

#include <array>
#include <string>
#include <string_view>

namespace triptych {

/// One comparison of a chain such as a < b ≤ c, as a function that muParser can call. It gives its
/// right side if it holds and NaN if not, so links nest without working out the middle twice.
struct ChainLink {
  std::string_view comparison;
  const char* name;
  double (*follow)(double left, double right);
};
const std::array<ChainLink, 5>& chainLinks();
/// The function that turns the last link's result into 1 or 0.
inline constexpr const char* kChainHolds = "holds";

/// Reads a formula as a mathematician means it, and writes it with every bracket that muParser
/// needs to agree. Throws an InputError, which is an AmbiguousFormula if people would disagree.
std::string toMuParser(std::string_view formula, std::string_view variables = "xyt");

}  // namespace triptych
