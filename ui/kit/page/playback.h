#pragma once

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

#include "ui/kit/page/figure.h"

namespace triptych::ui {

/// Moves through a figure's steps in time. Its timer runs only while something moves.
class Playback : public QObject {
  Q_OBJECT

 public:
  Playback();

  const Steps& steps() const { return steps_; }
  int step() const { return step_; }
  /// Trails behind `step` in a transition, and runs ahead of it while playing.
  double position() const { return position_; }
  bool isPlaying() const { return motion_ == Motion::Playing; }
  bool isMoving() const { return motion_ != Motion::Still; }
  bool isPlayingTo(int step) const { return isPlaying() && goal_ == step; }
  double speed() const { return speed_; }

  void setSteps(Steps steps);
  void jumpTo(int step);
  /// Is at the step at once, while the picture eases after it.
  void glideTo(int step);
  /// Passes through every step on the way, in no more than a few seconds at normal speed.
  void playTo(int step);
  /// Jumps to where it is playing to.
  void finish() { jumpTo(isPlaying() ? goal_ : step_); }
  /// At the end, playing starts over.
  void togglePlay();
  /// Doubles or halves the speed, from ¼ to 16.
  void changeSpeed(bool faster);
  void cycleSpeed();

 signals:
  void moved();
  /// The step, the steps, the speed or whether it plays.
  void changed();

 private:
  enum class Motion { Still, Gliding, Playing };

  void play(int goal, double perSecond);
  void setMotion(Motion motion);
  void tick();

  Steps steps_;
  int step_ = 0;
  double position_ = 0;
  double speed_ = 1;
  Motion motion_ = Motion::Still;
  double glideFrom_ = 0;
  int goal_ = 0;
  double perSecond_ = 1;
  QElapsedTimer clock_;
  QTimer timer_;
};

}  // namespace triptych::ui
