#pragma once

#include "ui/kit/page.h"

namespace triptych::ui {

Page graphsPage();

}  // namespace triptych::ui
