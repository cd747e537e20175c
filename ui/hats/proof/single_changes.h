#pragma once

#include "ui/kit/page/figure.h"

namespace triptych::ui {

/// The 18 ways to change one guess of a winner's first player, with the defeats of each.
FigurePtr singleChanges(int players);

}  // namespace triptych::ui
