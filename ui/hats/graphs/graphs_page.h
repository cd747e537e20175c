#pragma once

#include "ui/kit/page/page.h"

namespace triptych::ui {

Page graphsPage();

}  // namespace triptych::ui
