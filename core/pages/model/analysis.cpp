#include "core/pages/model/analysis.h"

#include <algorithm>
#include <iterator>

namespace triptych {

bool Analysis::lacks(Part part) const {
  return !missingOf({part}).empty();
}

Parts Analysis::missingOf(const Parts& wanted) const {
  Parts parts = missing();
  std::ranges::copy(missingExtras(), std::back_inserter(parts));
  std::erase_if(parts, [&](Part part) { return !std::ranges::contains(wanted, part); });
  return parts;
}

Parts partsWhere(std::initializer_list<std::pair<Part, bool>> conditions) {
  Parts parts;
  for (const auto& [part, holds] : conditions)
    if (holds) parts.push_back(part);
  return parts;
}

}  // namespace triptych
