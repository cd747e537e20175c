#pragma once

#include <set>

#include "core/hats/edges.h"
#include "ui/hats/diagram/diagram_geometry.h"
#include "ui/kit/paint/skeleton.h"

namespace triptych::ui {

Skeleton skeletonOf(const DiagramGeometry& geometry, const std::vector<hats::Layer>& layers,
                    const std::set<hats::EdgeColour>& hidden, const Style& style);

}  // namespace triptych::ui
