#pragma once

#include <QMenu>

#include "ui/shell/editor/source_box.h"
#include "ui/shell/work/workspace.h"

namespace triptych::ui {

/// Fills a menu with what can be put into the box: blocks, formulas, an image, and the facts of the
/// figure on show.
void fillInsertMenu(QMenu& menu, SourceBox& box, const Workspace& workspace);

}  // namespace triptych::ui
