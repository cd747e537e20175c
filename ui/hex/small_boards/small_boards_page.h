#pragma once

#include "ui/kit/page/page.h"

namespace triptych::ui {

Page smallBoardsPage();

}  // namespace triptych::ui
