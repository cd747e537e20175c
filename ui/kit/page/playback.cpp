#include "ui/kit/page/playback.h"

#include <QEasingCurve>

namespace triptych::ui {
namespace {

constexpr double kGlideSeconds = 0.22;
constexpr double kLongestRunSeconds = 4;
constexpr double kSlowest = 0.25;
constexpr double kFastest = 16;

}  // namespace

Playback::Playback() {
  timer_.setTimerType(Qt::PreciseTimer);
  timer_.setInterval(16);
  connect(&timer_, &QTimer::timeout, this, &Playback::tick);
}

void Playback::setSteps(Steps steps) {
  steps_ = std::move(steps);
  goal_ = std::min(goal_, steps_.count);
  if (std::max({static_cast<double>(step_), position_}) > steps_.count) {
    jumpTo(step_);
  } else {
    glideFrom_ = std::min<double>(glideFrom_, steps_.count);
    emit changed();
  }
}

void Playback::jumpTo(int step) {
  position_ = step_ = std::clamp(step, 0, steps_.count);
  setMotion(Motion::Still);
  emit moved();
}

void Playback::glideTo(int step) {
  step_ = std::clamp(step, 0, steps_.count);
  glideFrom_ = position_;
  setMotion(position_ == step_ ? Motion::Still : Motion::Gliding);
}

void Playback::playTo(int step) {
  const int goal = std::clamp(step, 0, steps_.count);
  if (goal <= step_ + 1) {
    glideTo(goal);
  } else {
    play(goal, std::max(steps_.perSecond, (goal - position_) / kLongestRunSeconds));
  }
}

void Playback::togglePlay() {
  if (isPlaying()) {
    glideTo(step_);
  } else if (steps_.count > 0) {
    jumpTo(step_ == steps_.count ? 0 : step_);
    play(steps_.count, steps_.perSecond);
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

void Playback::play(int goal, double perSecond) {
  position_ = step_;
  goal_ = goal;
  perSecond_ = perSecond;
  setMotion(Motion::Playing);
}

void Playback::setMotion(Motion motion) {
  motion_ = motion;
  clock_.start();
  if (isMoving()) {
    timer_.start();
  } else {
    timer_.stop();
  }
  emit changed();
}

void Playback::tick() {
  const double seconds = static_cast<double>(clock_.nsecsElapsed()) * 1e-9;
  if (motion_ == Motion::Gliding) {
    const double eased =
        QEasingCurve(QEasingCurve::OutCubic).valueForProgress(seconds / kGlideSeconds);
    position_ = glideFrom_ + (step_ - glideFrom_) * eased;
    if (seconds >= kGlideSeconds) jumpTo(step_);
  } else {
    clock_.start();
    position_ += seconds * perSecond_ * speed_;
    if (position_ >= goal_) {
      jumpTo(goal_);
    } else if (static_cast<int>(position_) != step_) {
      step_ = static_cast<int>(position_);
      emit changed();
    }
  }
  emit moved();
}

}  // namespace triptych::ui
