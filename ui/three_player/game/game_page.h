#pragma once

#include "ui/kit/page/page.h"

namespace triptych::ui {

Page gamePage();

}  // namespace triptych::ui
