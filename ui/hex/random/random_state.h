#pragma once

#include "core/hex/percolation/percolation.h"
#include "ui/kit/json.h"

namespace triptych::ui {

/// As a page's state, with the one part "percolation".
struct RandomState {
  static constexpr std::uint64_t kMostBoards = 1'000'000'000;

  /// The first of these is the one on show.
  hex::RandomBoards shown{200, 0.5, 1};
  /// For each point of the charts. Nothing means without end.
  std::optional<std::uint64_t> boards = 2000;

  Json toJson() const {
    return {{"percolation",
             {{"side", shown.side},
              {"p", shown.p},
              {"seed", shown.seed},
              {"boards", countOrEndless(boards)}}}};
  }
  static RandomState read(const Field& state) {
    const Field part = state["percolation"];
    return {
        {part["side"].integer(1, hex::kLargestBoard), part["p"].real(0, 1), part["seed"].count()},
        part["boards"].countOrEndless(kMostBoards)};
  }
};

}  // namespace triptych::ui
