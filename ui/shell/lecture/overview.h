#pragma once

#include <QDialog>
#include <QLabel>

#include "ui/shell/lecture/director.h"
#include "ui/shell/lecture/scene_list.h"

namespace triptych::ui {

/// All the scenes at once, to jump to one by a click, by the arrow keys or by its number. It
/// deletes itself.
class Overview : public QDialog {
  Q_OBJECT

 public:
  Overview(Director& director, Thumbnails& thumbnails, QWidget& window);

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  void typeNumber(const QString& digits);
  void jump();

  Director& director_;
  SceneList* list_;
  QLabel* prompt_;
  QString typed_;
};

}  // namespace triptych::ui
