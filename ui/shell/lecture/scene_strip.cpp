#include "ui/shell/lecture/scene_strip.h"

#include <QKeyEvent>
#include <QPainter>

#include "ui/kit/paint/drawing.h"
#include "ui/kit/widgets/widgets.h"

namespace triptych::ui {
SceneStrip::SceneStrip(Director& director, Thumbnails& thumbnails)
    : SceneList(director.document(), thumbnails, {1, 112}), director_(director) {
  setObjectName("strip");
  setAccessibleName(tr("Scenes"));
  connect(this, &QListView::pressed, this,
          [this](const QModelIndex& place) { director_.showScene(place.row()); });
  connect(&director.workspace(), &Workspace::shown, this, [this] {
    setDragDropMode(director_.workspace().editsScene() ? InternalMove : NoDragDrop);
  });
}

void SceneStrip::keyPressEvent(QKeyEvent* event) {
  const int index = director_.document().index();
  switch (event->key()) {
    case Qt::Key_Up: director_.showScene(index - 1); break;
    case Qt::Key_Down: director_.showScene(index + 1); break;
    case Qt::Key_Delete:
      if (director_.workspace().editsScene()) director_.document().remove();
      break;
    default: event->ignore();
  }
}

void SceneStrip::paintEvent(QPaintEvent* event) {
  QListView::paintEvent(event);
  if (director_.document().scene()) return;
  QPainter painter(viewport());
  const Style style = appliedStyle();
  drawParagraph(painter, viewport()->rect().adjusted(6, 24, -6, 0),
                tr("No scenes yet.\n\nPress Ctrl+M for a title slide. Or set up a page as you want "
                   "to show it, and press S."),
                {qRound(13 * style.scale), style.muted()});
}

}  // namespace triptych::ui
