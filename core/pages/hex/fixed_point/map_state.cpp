#include "core/pages/hex/fixed_point/map_state.h"

#include <nlohmann/json.hpp>

namespace triptych {

const std::vector<NamedMap>& exampleMaps() {
  static const std::vector<NamedMap> kMaps{
      {"Swirl", "0.55+0.6((x-0.5)cos(4t)-(y-0.5)sin(4t))",
       "0.44+0.6((x-0.5)sin(4t)+(y-0.5)cos(4t))"},
      {"Shrink", "t x + 0.7(1-t)", "t y + 0.3(1-t)"},
      {"Fold", "1 - abs(2x-1)(0.5+0.5t)", "0.1 + 0.5x y + 0.2t"},
      {"Several", "x + 0.2t cos(3pi x)", "y + 0.2t cos(3pi y)"},
      {"Jump", "x < 0.2+0.6t ? 0.9 : 0.1", "0.2 + 0.5y"}};
  return kMaps;
}

Json MapState::toJson() const {
  return {{"map",
           {{"fx", formulas.fx},
            {"fy", formulas.fy},
            {"t", formulas.t},
            {"clamped", formulas.clamped},
            {"side", side}}},
          {"converse", converse.toJson()}};
}

MapState MapState::read(const Field& state) {
  const Field part = state["map"];
  const auto formula = [&](const char* key) {
    return part[key].parsed([&](const std::string& text) {
      std::string clear = spelledOut(text);
      const Expression checked(clear);
      if (clear != text)
        part[key].warn("people read this formula in two ways; it is taken as " + clear);
      return clear;
    });
  };
  return {{formula("fx"), formula("fy"), part["t"].real(0, 1), part["clamped"].flag()},
          part["side"].integer(2, hex::kLargestFixedPointBoard),
          BoardState::readFull(state["converse"], kLargestConverse)};
}

}  // namespace triptych
