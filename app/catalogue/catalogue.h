#pragma once

#include "ui/kit/page/page.h"

namespace triptych {

/// Every exhibit and page, in the order of the sidebar.
const ui::Catalogue& catalogue();

}  // namespace triptych
