#pragma once

#include "ui/kit/page/page.h"

namespace triptych::ui {

Page statesPage();

}  // namespace triptych::ui
