#pragma once

#include <QFrame>

#include "ui/shell/stage/ink_layer.h"

namespace triptych::ui {

struct InkToolName {
  InkTool tool;
  const char* icon;
  QString name;
  QKeySequence key;
};
/// For the buttons and for the menu.
std::vector<InkToolName> inkToolNames();

/// A row of buttons for the tools and the pen's colours.
class InkTools : public QFrame {
  Q_OBJECT

 public:
  explicit InkTools(InkLayer& ink);

  void append(QWidget* button) { layout()->addWidget(button); }
};

}  // namespace triptych::ui
