#pragma once

#include "ui/kit/page/page.h"

namespace triptych::ui {

Page proofPage();

}  // namespace triptych::ui
