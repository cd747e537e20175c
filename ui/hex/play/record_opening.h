#pragma once

#include "ui/kit/page/page.h"

namespace triptych::ui {

/// SGF, Little Golem files, links and move lists. Of a collection, the user picks a game. A move
/// list is played on the board that is open.
const PageFiles& recordFiles();

}  // namespace triptych::ui
