#include "ui/kit/widgets/scroller.h"

#include <QEvent>

namespace triptych::ui {

Scroller::Scroller(QWidget* content) {
  setWidgetResizable(true);
  setFrameShape(QFrame::NoFrame);
  setFocusPolicy(Qt::NoFocus);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
  content->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  setWidget(content);
}

QSize Scroller::sizeHint() const {
  const QSize natural = widget()->sizeHint();
  const int wrapped = widget()->heightForWidth(viewport()->width());
  return {natural.width(), wrapped < 0 ? natural.height() : wrapped};
}

bool Scroller::eventFilter(QObject* watched, QEvent* event) {
  if (watched == widget() &&
      (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Resize))
    updateGeometry();
  return QScrollArea::eventFilter(watched, event);
}

}  // namespace triptych::ui
