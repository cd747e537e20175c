#pragma once

#include <QAction>
#include <QDialog>

#include <vector>

namespace triptych::ui {

struct KeyGroup {
  QString title;
  QList<QAction*> actions;
};

/// The keyboard help. It lists the actions themselves, so it cannot fall out of date.
class HelpSheet : public QDialog {
  Q_OBJECT

 public:
  HelpSheet(const std::vector<KeyGroup>& groups, QWidget* parent);
};

}  // namespace triptych::ui
