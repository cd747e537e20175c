#pragma once

#include "ui/kit/page/page.h"

namespace triptych::ui {

Page diagramPage();

}  // namespace triptych::ui
