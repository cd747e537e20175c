#pragma once

// What can be pointed at in an edge diagram: its edges, guesses, nodes and players.

#include <functional>

#include "core/hats/edges.h"
#include "ui/hats/diagram/diagram_geometry.h"
#include "ui/kit/page/figure.h"

namespace triptych::ui {

std::optional<Target> targetAt(const DiagramGeometry& shape, QPointF place,
                               const std::function<bool(hats::Edge)>& isShown);
std::vector<Handle> handlesOf(const DiagramGeometry& shape);

}  // namespace triptych::ui
