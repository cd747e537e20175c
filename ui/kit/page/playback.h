#pragma once

#include <QObject>

#include "ui/kit/page/clock.h"
#include "ui/kit/page/figure.h"

namespace triptych::ui {

/// Moves a view through its figure's steps in time. The step itself is kept only in the view.
class Playback : public QObject {
  Q_OBJECT

 public:
  enum class Transition { Jump, Glide };

  /// Both must outlive it.
  Playback(View& view, Clock& clock) : view_(view), clock_(clock) {}
  ~Playback() override { clock_.leave(this); }

  const Steps& steps() const { return steps_; }
  int step() const { return view_.stepWithin(steps_.count); }
  /// Where `playTo` is going, or else the step.
  int destination() const { return motion_ == Motion::PlayingTo ? goal_ : step(); }
  /// Trails behind the step in a transition, and runs ahead of it while playing.
  double position() const { return position_; }
  bool isPlaying() const { return motion_ == Motion::PlayingTo || motion_ == Motion::PlayingOn; }
  bool isMoving() const { return motion_ != Motion::Still; }
  double speed() const { return speed_; }

  /// The transition is used if the view's step means another one now.
  void setSteps(Steps steps, Transition transition);
  /// Ends any motion, with the picture at the view's step.
  void rest();

  void jumpTo(int step);
  /// Is at the step at once, while the picture eases after it.
  void glideTo(int step);
  /// Passes through every step on the way, in no more than a few seconds at normal speed.
  void playTo(int step);
  /// Jumps to where it is playing to.
  void finish() { jumpTo(isPlaying() ? goal_ : step()); }
  /// At the end, playing starts over.
  void togglePlay();
  /// Doubles or halves the speed, from ¼ to 16.
  void changeSpeed(bool faster);
  void cycleSpeed();

 signals:
  /// It has changed the view's step.
  void stepped();
  void moved();
  /// The steps, the speed or whether it plays.
  void changed();

 private:
  enum class Motion { Still, Gliding, PlayingTo, PlayingOn };

  /// The one place where it changes the view.
  void go(int step, Motion motion);
  void play(int goal, double perSecond, Motion motion);
  void tick(double seconds);

  View& view_;
  Clock& clock_;
  Steps steps_;
  double position_ = 0;
  double speed_ = 1;
  Motion motion_ = Motion::Still;
  double glideFrom_ = 0;
  double glideSeconds_ = 0;
  int goal_ = 0;
  double perSecond_ = 1;
};

}  // namespace triptych::ui
