#pragma once

#include <QElapsedTimer>
#include <QTimer>

#include <functional>
#include <map>

namespace triptych::ui {

/// The time that animations run on. It keeps no timer going while nobody listens.
class Clock {
 public:
  /// Hears how many seconds have passed since it was last called.
  using Tick = std::function<void(double seconds)>;

  Clock();

  /// Listening again replaces the earlier call.
  void listen(const void* listener, Tick tick);
  /// Listens until that much time has passed, and then makes the call.
  void after(const void* listener, double seconds, std::function<void()> call);
  void leave(const void* listener);

  /// From now on, time passes only by `advance`. This is for tests.
  void detachFromRealTime();
  void advance(double seconds);

 private:
  std::map<const void*, Tick> listeners_;
  bool followsRealTime_ = true;
  QElapsedTimer sinceTick_;
  QTimer timer_;
};

}  // namespace triptych::ui
