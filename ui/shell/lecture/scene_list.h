#pragma once

#include <QListView>

#include "ui/shell/lecture/document.h"
#include "ui/shell/lecture/thumbnails.h"

namespace triptych::ui {

/// The lecture's scenes as numbered thumbnails. Its current item follows the current scene.
class SceneList : public QListView {
 public:
  /// `cell` is the size of an item at the usual size of type.
  SceneList(Document& document, Thumbnails& thumbnails, QSize cell);
};

}  // namespace triptych::ui
