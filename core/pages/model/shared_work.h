#pragma once

#include <condition_variable>
#include <functional>
#include <memory>
#include <mutex>
#include <stop_token>

namespace triptych {

/// A search that analyses hand on to each other, so that an edit does not lose its progress. The
/// window, a thumbnail and an export may all be computing such analyses, so they take turns.
template <class Work>
class SharedWork {
 public:
  template <class... Arguments>
  explicit SharedWork(Arguments&&... arguments) : work_(std::forward<Arguments>(arguments)...) {}

  using Turn = std::unique_ptr<Work, std::function<void(Work*)>>;

  /// The work is the caller's alone until it lets go. Null if it is stopped while it waits.
  Turn takeTurn(const std::stop_token& stop = {}) {
    std::unique_lock lock(mutex_);
    if (!freed_.wait(lock, stop, [this] { return !inUse_; })) return nullptr;
    inUse_ = true;
    return {&work_, [this](Work*) {
              const std::scoped_lock leaving(mutex_);
              inUse_ = false;
              freed_.notify_all();
            }};
  }

 private:
  Work work_;
  std::mutex mutex_;
  std::condition_variable_any freed_;
  bool inUse_ = false;
};

}  // namespace triptych
