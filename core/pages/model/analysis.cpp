#include "core/pages/model/analysis.h"

#include <algorithm>

namespace triptych {

bool Analysis::lacks(Part part) const {
  return std::ranges::count(missing(), part) > 0;
}

Parts Analysis::missingOf(const Parts& wanted) const {
  Parts parts = missing();
  std::erase_if(parts, [&](Part part) { return std::ranges::count(wanted, part) == 0; });
  return parts;
}

Parts partsWhere(std::initializer_list<std::pair<Part, bool>> conditions) {
  Parts parts;
  for (const auto& [part, holds] : conditions)
    if (holds) parts.push_back(part);
  return parts;
}

}  // namespace triptych
