#include "ui/shell/lecture/veil.h"

#include <QMouseEvent>
#include <QPainter>
#include <QWindow>

namespace triptych::ui {

Veil::Veil(QWidget& window) : QWidget(&window) {
  setCursor(Qt::BlankCursor);
  window.installEventFilter(this);
  hide();
}

void Veil::set(bool blank, bool spotlight) {
  blank_ = blank;
  spotlight_ = spotlight;
  // The window's handle hears every move of the mouse, whichever widget it is over.
  if (QWindow* handle = window()->windowHandle()) handle->installEventFilter(this);
  pointer_ = window()->mapFromGlobal(QCursor::pos());
  setAttribute(Qt::WA_TransparentForMouseEvents, !blank);
  setGeometry(window()->rect());
  setVisible(blank || spotlight);
  raise();
  update();
}

void Veil::pointAt(QPoint inWindow) {
  update(spot());
  pointer_ = inWindow;
  update(spot());
}

bool Veil::eventFilter(QObject* watched, QEvent* event) {
  if (watched == window() && event->type() == QEvent::Resize) setGeometry(window()->rect());
  if (watched->isWindowType() && event->type() == QEvent::MouseMove && spotlight_)
    pointAt(static_cast<QMouseEvent*>(event)->position().toPoint());
  return false;
}

void Veil::paintEvent(QPaintEvent*) {
  QPainter painter(this);
  if (blank_) {
    painter.fillRect(rect(), Qt::black);
    return;
  }
  const QColor dim(0, 0, 0, 150);
  QRadialGradient light(pointer_, spot().width() / 2.0 - 2);
  light.setStops({{0.92, Qt::transparent}, {1, dim}});
  for (const QRect& outside : QRegion(rect()) - spot()) painter.fillRect(outside, dim);
  painter.fillRect(spot(), light);
}

QRect Veil::spot() const {
  const int radius = height() / 7;
  return {pointer_ - QPoint(radius, radius), QSize(2 * radius, 2 * radius)};
}

}  // namespace triptych::ui
