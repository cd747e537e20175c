#pragma once

#include <array>
#include <string_view>

#include "core/common/random.h"
#include "core/hats/strategy.h"

namespace triptych::hats {

/// The ready-made strategies. `Best` has the fewest defeats possible for its number of players.
enum class Kind { Chi3, Chi3Mirror, Chi2, Algebraic, Best, Random };

/// In the order of `Kind`, as files and commands spell them.
inline constexpr std::array<std::string_view, 6> kKindNames{"chi3",      "chi3-mirror", "chi2",
                                                            "algebraic", "best",        "random"};

constexpr std::string_view name(Kind kind) {
  return kKindNames[static_cast<std::size_t>(kind)];
}

/// Throws an InputError that lists the kinds.
Kind kindNamed(std::string_view text);

constexpr bool exists(Kind kind, int players) {
  return kind != Kind::Algebraic || players <= 4;
}

/// Throws an InputError if there is no such strategy. Only `Random` reads the seed.
Strategy makeStrategy(Kind kind, int players, Seed seed = 1);

/// A strategy of characteristic 0: the algebraic one where that exists.
Strategy allBlue(int players);

}  // namespace triptych::hats
