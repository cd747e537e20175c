#pragma once

#include "ui/kit/page/page.h"

namespace triptych::ui {

Page spernerPage();

}  // namespace triptych::ui
