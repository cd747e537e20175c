#pragma once

#include "tools/train/lessons.h"

namespace triptych::train {

/// Improves a guide's weights by Adam's method, and reports each pass on standard error.
void fit(std::vector<float>& weights, const std::vector<Lesson>& lessons, int passes, Seed seed);

}  // namespace triptych::train
