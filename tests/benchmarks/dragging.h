#pragma once

#include <QApplication>
#include <QMouseEvent>
#include <QWidget>

namespace triptych::bench {

/// One of the `count` events of a drag with the left button: the first presses it, and the last
/// lets go.
inline void sendDragEvent(QWidget& widget, QPointF place, int number, int count) {
  QEvent::Type type = number == 0 ? QEvent::MouseButtonPress : QEvent::MouseMove;
  if (number + 1 == count) type = QEvent::MouseButtonRelease;
  QMouseEvent event(type, place, widget.mapToGlobal(place), Qt::LeftButton, Qt::LeftButton, {});
  QApplication::sendEvent(&widget, &event);
}

}  // namespace triptych::bench
