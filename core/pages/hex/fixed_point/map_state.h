#pragma once

#include "core/hex/fixed_point/fixed_point.h"
#include "core/pages/hex/board_state.h"

namespace triptych {

struct NamedMap {
  const char* name;
  const char* fx;
  const char* fy;
};

const std::vector<NamedMap>& exampleMaps();

/// As a page's state, with the parts "map" and "converse".
struct MapState {
  static constexpr int kLargestConverse = 16;

  hex::MapFormulas formulas{exampleMaps().front().fx, exampleMaps().front().fy};
  int side = 14;
  /// Always full.
  BoardState converse{{7, 7}, true, 2, {}};

  Json toJson() const;
  static MapState read(const Field& state);
};

}  // namespace triptych
