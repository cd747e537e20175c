#pragma once

#include <set>
#include <vector>

#include "ui/shell/lecture/lecture.h"

namespace triptych::test {

/// The views that have references: every page as it opens, each of its panes, and a few more that
/// show what those leave out. A scene's title is the name of its files.
std::vector<ui::Scene> referenceViews();

std::set<std::string> referencePageIds();

}  // namespace triptych::test
