#pragma once

#include "ui/kit/page/page.h"

namespace triptych::ui {

Page randomPage();

}  // namespace triptych::ui
