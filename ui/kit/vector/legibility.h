#pragma once

#include "ui/kit/vector/marks.h"

namespace triptych::ui {

/// Print that is smaller than this, in points, is hard to read.
inline constexpr double kSmallestLegible = 6;

/// The picture at this width. Labels that would become small are enlarged, as far as their cells
/// and their neighbours allow. Those that looked alike still do.
VectorPicture fittedToWidth(VectorPicture picture, double width);

/// In points. Infinite if there is no label.
double smallestLabelOf(const VectorPicture& picture);

}  // namespace triptych::ui
