#pragma once

#include "ui/kit/page/page.h"

namespace triptych::ui {

/// Strategy files, for the pages that show the shared strategy.
const PageFiles& strategyFiles();

}  // namespace triptych::ui
