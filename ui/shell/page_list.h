#pragma once

#include <QWidget>

#include "ui/shell/work/workspace.h"

namespace triptych::ui {

/// The sidebar's list of exhibits and their pages.
class PageList : public QWidget {
  Q_OBJECT

 public:
  explicit PageList(Workspace& workspace);

 signals:
  void pageChosen();
};

}  // namespace triptych::ui
