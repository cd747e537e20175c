#include "ui/kit/job.h"

#include <mutex>
#include <utility>

namespace triptych::ui {
namespace {

class Mailbox {
 public:
  /// Returns what was there.
  std::function<void()> exchange(std::function<void()> call) {
    const std::scoped_lock lock(mutex_);
    return std::exchange(call_, std::move(call));
  }

 private:
  std::mutex mutex_;
  std::function<void()> call_;
};

}  // namespace

Job::~Job() {
  cancel();
  if (thread_.joinable()) thread_.join();
}

void Job::start(Work work) {
  cancel();
  waiting_ = std::move(work);
  if (!isBusy()) launch();
}

void Job::cancel() {
  waiting_ = nullptr;
  thread_.request_stop();
}

void Job::launch() {
  thread_ =
      std::jthread([this, work = std::exchange(waiting_, nullptr)](const std::stop_token& stop) {
        run(work, stop);
        const auto finish = [this] {
          thread_.join();  // Its last act was to queue this call.
          if (waiting_) launch();
        };
        QMetaObject::invokeMethod(this, finish, Qt::QueuedConnection);
      });
}

void Job::run(const Work& work, const std::stop_token& stop) {
  const auto mailbox = std::make_shared<Mailbox>();
  const Report report = [&](std::function<void()> call) {
    if (mailbox->exchange(std::move(call))) return;  // A delivery is on its way already.
    const auto deliver = [mailbox, stop] {
      const auto newest = mailbox->exchange(nullptr);
      if (!stop.stop_requested()) newest();
    };
    QMetaObject::invokeMethod(this, deliver, Qt::QueuedConnection);
  };
  try {
    work(stop, report);
  } catch (const std::exception& error) {
    report([this, message = QString::fromUtf8(error.what())] { emit failed(message); });
  }
}

}  // namespace triptych::ui
