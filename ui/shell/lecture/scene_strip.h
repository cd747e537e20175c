#pragma once

#include "ui/shell/lecture/director.h"
#include "ui/shell/lecture/scene_list.h"

namespace triptych::ui {

/// The lecture as a column of thumbnails. Click one to show it, or drag it to another place.
class SceneStrip : public SceneList {
  Q_OBJECT

 public:
  SceneStrip(Director& director, Thumbnails& thumbnails);

 protected:
  void keyPressEvent(QKeyEvent* event) override;
  void paintEvent(QPaintEvent* event) override;

 private:
  Director& director_;
};

}  // namespace triptych::ui
