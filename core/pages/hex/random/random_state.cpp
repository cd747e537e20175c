#include "core/pages/hex/random/random_state.h"

#include <nlohmann/json.hpp>

namespace triptych {

Json RandomState::toJson() const {
  return {{"percolation",
           {{"side", shown.side},
            {"p", shown.p},
            {"seed", shown.seed},
            {"boards", countOrEndless(boards)}}}};
}

RandomState RandomState::read(const Field& state) {
  const Field part = state["percolation"];
  return {{part["side"].integer(1, hex::kLargestBoard), part["p"].real(0, 1), part["seed"].count()},
          part["boards"].countOrEndless(kMostBoards)};
}

}  // namespace triptych
