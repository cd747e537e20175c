#include "ui/kit/widgets/transition.h"

#include <QEasingCurve>
#include <QSettings>

namespace triptych::ui {

namespace {

// A strip that is half curled is taller than either the strip or the ring.
QTransform shrinkingInto(const QRectF& room, const QRectF& area) {
  const QRectF shown = (area | room).translated(-room.center());
  const double scale = std::min(room.width() / 2 / std::max(-shown.left(), shown.right()),
                                room.height() / 2 / std::max(-shown.top(), shown.bottom()));
  const QPointF shift = room.center() * (1 - scale);
  return {scale, 0, 0, scale, shift.x(), shift.y()};
}

}  // namespace

bool Transition::areWanted() {
  return QSettings().value("transitions", true).toBool();
}

void Transition::setWanted(bool wanted) {
  QSettings().setValue("transitions", wanted);
}

void Transition::start(Still from) {
  if (from.picture.isNull() || !areWanted()) return;
  from_ = std::move(from);
  seconds_ = 0;
  clock_.listen(this, [this](double seconds) {
    seconds_ += seconds;
    if (seconds_ >= kSeconds) stop();
    repaint_();
  });
}

void Transition::stop() {
  from_.reset();
  clock_.leave(this);
}

void paintTransition(QPainter& painter, const Still& from, const Still& to, double time,
                     const Style& style) {
  const auto overlay = [&painter](const QPixmap& picture, double opacity) {
    if (opacity <= 0) return;
    painter.setOpacity(opacity);
    painter.drawPixmap(0, 0, picture);
  };
  if (!movesInto(from.skeleton, to.skeleton)) {
    overlay(to.picture, 1);
    // Most of the fade is over early, since the user is waiting to read the new picture.
    overlay(from.picture, (1 - time) * (1 - time));
    return;
  }
  // The skeleton hardly moves at either end, and there the whole pictures take over.
  constexpr double kHandOver = 0.18;
  painter.fillRect(QRectF({}, to.picture.deviceIndependentSize()), style.surface());
  const Skeleton now = between(from.skeleton, to.skeleton,
                               QEasingCurve(QEasingCurve::InOutCubic).valueForProgress(time));
  const QRectF room = QRectF({}, to.picture.deviceIndependentSize()) | from.skeleton.bounds() |
                      to.skeleton.bounds();
  paintSkeleton(painter, now.mapped(shrinkingInto(room, now.bounds())), style.ink());
  overlay(from.picture, 1 - time / kHandOver);
  overlay(to.picture, 1 - (1 - time) / kHandOver);
}

}  // namespace triptych::ui
