#pragma once

namespace triptych::ui {

/// Loads the program's own copies of whichever of its fonts the system lacks.
void provideFonts();

}  // namespace triptych::ui
