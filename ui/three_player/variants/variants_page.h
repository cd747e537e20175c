#pragma once

#include "ui/kit/page/page.h"

namespace triptych::ui {

Page variantsPage();

}  // namespace triptych::ui
