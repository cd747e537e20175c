#pragma once

#include <QWidget>

#include "ui/shell/workspace.h"

namespace triptych::ui {

/// The sidebar's list of exhibits and their pages.
class PageList : public QWidget {
 public:
  explicit PageList(Workspace& workspace);
};

}  // namespace triptych::ui
