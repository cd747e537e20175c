#pragma once

#include "ui/kit/page/page.h"

namespace triptych::ui {

Page derivationPage();

}  // namespace triptych::ui
