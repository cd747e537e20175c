#pragma once

#include "ui/kit/page/page.h"

namespace triptych::ui {

/// The page of a scene that has no figure. It is in no exhibit, and has no state and no facts.
const Page& textPage();

}  // namespace triptych::ui
