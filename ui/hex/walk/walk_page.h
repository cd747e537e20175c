#pragma once

#include "ui/kit/page/page.h"

namespace triptych::ui {

Page walkPage();

}  // namespace triptych::ui
