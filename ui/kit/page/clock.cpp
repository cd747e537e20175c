#include "ui/kit/page/clock.h"

#include <memory>

namespace triptych::ui {

Clock::Clock() {
  timer_.setTimerType(Qt::PreciseTimer);
  timer_.setInterval(16);
  timer_.callOnTimeout([this] {
    const double seconds = static_cast<double>(sinceTick_.nsecsElapsed()) * 1e-9;
    sinceTick_.start();
    advance(seconds);
  });
}

void Clock::listen(const void* listener, Tick tick) {
  listeners_[listener] = std::move(tick);
  if (!followsRealTime_ || timer_.isActive()) return;
  sinceTick_.start();
  timer_.start();
}

void Clock::after(const void* listener, double seconds, std::function<void()> call) {
  listen(listener, [this, listener, left = std::make_shared<double>(seconds),
                    call = std::move(call)](double passed) {
    *left -= passed;
    if (*left > 0) return;
    leave(listener);
    call();
  });
}

void Clock::leave(const void* listener) {
  listeners_.erase(listener);
  if (listeners_.empty()) timer_.stop();
}

void Clock::detachFromRealTime() {
  followsRealTime_ = false;
  timer_.stop();
}

void Clock::advance(double seconds) {
  // A copy, since a listener may leave as it is called.
  for (const auto& [listener, tick] : std::map(listeners_))
    if (listeners_.contains(listener)) tick(seconds);
}

}  // namespace triptych::ui
