#pragma once

#include <QPainter>
#include <QWidget>

#include <optional>

#include "ui/shell/lecture/thumbnails.h"

namespace triptych::ui {

/// A scene's thumbnail as a widget, as large as it has room to be.
class ScenePreview : public QWidget {
 public:
  explicit ScenePreview(Thumbnails& thumbnails) : thumbnails_(thumbnails) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&thumbnails, &Thumbnails::ready, this, [this] { update(); });
  }

  void setScene(std::optional<Scene> scene) {
    scene_ = std::move(scene);
    update();
  }

 protected:
  void paintEvent(QPaintEvent*) override {
    QPainter painter(this);
    if (scene_) thumbnails_.paint(painter, QRectF(rect()).adjusted(1, 1, -1, -1), *scene_);
  }

 private:
  Thumbnails& thumbnails_;
  std::optional<Scene> scene_;
};

}  // namespace triptych::ui
