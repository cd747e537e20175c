#include "ui/kit/page/playback.h"

#include <QEasingCurve>

namespace triptych::ui {
namespace {

constexpr double kGlideSeconds = 0.22;
constexpr double kLongestRunSeconds = 4;
constexpr double kSlowest = 0.25;
constexpr double kFastest = 16;

}  // namespace

void Playback::setSteps(Steps steps, Transition transition) {
  const int before = step();
  steps_ = std::move(steps);
  goal_ = std::min(goal_, steps_.count);
  glideFrom_ = std::min<double>(glideFrom_, steps_.count);
  if (position_ > steps_.count || (step() != before && transition == Transition::Jump)) {
    rest();
  } else if (step() != before) {
    glideTo(step());
  } else {
    emit changed();
  }
}

void Playback::rest() {
  jumpTo(step());
}

void Playback::jumpTo(int step) {
  go(step, Motion::Still);
  emit moved();
}

void Playback::glideTo(int step) {
  glideFrom_ = position_;
  glideSeconds_ = 0;
  go(step, position_ == std::clamp(step, 0, steps_.count) ? Motion::Still : Motion::Gliding);
}

void Playback::playTo(int step) {
  const int goal = std::clamp(step, 0, steps_.count);
  if (goal <= this->step() + 1) {
    glideTo(goal);
  } else {
    play(goal, std::max(steps_.perSecond, (goal - position_) / kLongestRunSeconds),
         Motion::PlayingTo);
  }
}

void Playback::togglePlay() {
  if (isPlaying()) {
    glideTo(step());
  } else if (steps_.count > 0) {
    jumpTo(step() == steps_.count ? 0 : step());
    play(steps_.count, steps_.perSecond, Motion::PlayingOn);
  }
}

void Playback::changeSpeed(bool faster) {
  speed_ = std::clamp(faster ? speed_ * 2 : speed_ / 2, kSlowest, kFastest);
  emit changed();
}

void Playback::cycleSpeed() {
  speed_ = speed_ == kFastest ? kSlowest : speed_ * 2;
  emit changed();
}

void Playback::go(int step, Motion motion) {
  const int within = std::clamp(step, 0, steps_.count);
  // An unfinished figure may yet reach the step that the view asks for, so that is left alone.
  const bool isAnother = within != this->step();
  if (isAnother) view_.step = steps_.followsEnd && within == steps_.count ? kLastStep : within;
  motion_ = motion;
  if (isMoving()) {
    clock_.listen(this, [this](double seconds) { tick(seconds); });
  } else {
    position_ = within;
    clock_.leave(this);
  }
  emit changed();
  if (isAnother) emit stepped();
}

void Playback::play(int goal, double perSecond, Motion motion) {
  position_ = step();
  goal_ = goal;
  perSecond_ = perSecond;
  go(step(), motion);
}

void Playback::tick(double seconds) {
  if (motion_ == Motion::Gliding) {
    glideSeconds_ += seconds;
    const double eased =
        QEasingCurve(QEasingCurve::OutCubic).valueForProgress(glideSeconds_ / kGlideSeconds);
    position_ = glideFrom_ + (step() - glideFrom_) * eased;
    if (glideSeconds_ >= kGlideSeconds) rest();
  } else {
    position_ += seconds * perSecond_ * speed_;
    if (position_ >= goal_) {
      jumpTo(goal_);
    } else if (static_cast<int>(position_) != step()) {
      go(static_cast<int>(position_), motion_);
    }
  }
  emit moved();
}

}  // namespace triptych::ui
