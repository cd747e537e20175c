#pragma once

#include "ui/kit/page/page.h"

namespace triptych::ui {

Page surfacesPage();

}  // namespace triptych::ui
