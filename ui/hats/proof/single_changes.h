#pragma once

#include "ui/kit/page/paned_figure.h"

namespace triptych::ui {

/// The 18 ways to change one guess of a winner's first player, with the defeats of each.
PanePtr singleChanges(int players);

}  // namespace triptych::ui
