#pragma once

#include "ui/kit/page/page.h"

namespace triptych::ui {

Page tablePage();

}  // namespace triptych::ui
