#pragma once

#include "ui/kit/page.h"

namespace triptych::ui {

Page variantsPage();

}  // namespace triptych::ui
