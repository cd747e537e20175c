#pragma once

#include <QPixmap>

#include <optional>

#include "ui/kit/page/clock.h"
#include "ui/kit/paint/skeleton.h"
#include "ui/kit/paint/style.h"

namespace triptych::ui {

/// What a canvas showed, in its pixels.
struct Still {
  QPixmap picture;
  Skeleton skeleton;
};

/// Their skeletons move if they can, and otherwise it fades. `time` runs from 0 to 1.
void paintTransition(QPainter& painter, const Still& from, const Still& to, double time,
                     const Style& style);

/// One picture on its way into another.
class Transition {
 public:
  static constexpr double kSeconds = 0.4;

  /// The user's setting, for all canvases.
  static bool areWanted();
  static void setWanted(bool wanted);

  /// `repaint` is called for each frame.
  Transition(Clock& clock, std::function<void()> repaint)
      : clock_(clock), repaint_(std::move(repaint)) {}
  ~Transition() { clock_.leave(this); }
  Transition(const Transition&) = delete;
  Transition& operator=(const Transition&) = delete;

  bool isRunning() const { return from_.has_value(); }
  void start(Still from);
  void stop();
  void paint(QPainter& painter, const Still& to, const Style& style) const {
    paintTransition(painter, *from_, to, seconds_ / kSeconds, style);
  }

 private:
  Clock& clock_;
  std::function<void()> repaint_;
  std::optional<Still> from_;
  double seconds_ = 0;
};

}  // namespace triptych::ui
