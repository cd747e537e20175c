#pragma once

#include "ui/kit/page/page.h"

namespace triptych::ui {

Page playPage();

}  // namespace triptych::ui
