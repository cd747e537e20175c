#pragma once

#include "core/common/json.h"
#include "core/hex/percolation/percolation.h"

namespace triptych {

/// As a page's state, with the one part "percolation".
struct RandomState {
  static constexpr std::uint64_t kMostBoards = 1'000'000'000;

  /// The first of these is the one on show.
  hex::RandomBoards shown{200, 0.5, 1};
  /// For each point of the charts. Nothing means without end.
  std::optional<std::uint64_t> boards = 2000;

  std::uint64_t goal() const { return boards.value_or(kMostBoards); }

  Json toJson() const;
  static RandomState read(const Field& state);
};

}  // namespace triptych
