#pragma once

#include "ui/kit/page/page.h"

namespace triptych::ui {

Page fixedPointPage();

}  // namespace triptych::ui
