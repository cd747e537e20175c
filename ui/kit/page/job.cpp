#include "ui/kit/page/job.h"

#include <utility>

namespace triptych::ui {

Job::Job(QObject* parent) : QObject(parent) {
  const auto deliver = [this] {
    const auto newest = exchangeReport(nullptr);
    if (!thread_.get_stop_token().stop_requested()) newest();
  };
  const auto finish = [this] {
    thread_.join();  // Its last act was to queue this call.
    if (waiting_) launch();
  };
  connect(this, &Job::reported, this, deliver, Qt::QueuedConnection);
  connect(this, &Job::ended, this, finish, Qt::QueuedConnection);
}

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
        emit ended(QPrivateSignal());
      });
}

void Job::run(const Work& work, const std::stop_token& stop) {
  const Report report = [this](std::function<void()> call) {
    // If one was waiting, its delivery is on the way already.
    if (!exchangeReport(std::move(call))) emit reported(QPrivateSignal());
  };
  try {
    work(stop, report);
  } catch (const std::exception& error) {
    report([this, message = QString::fromUtf8(error.what())] { emit failed(message); });
  }
}

std::function<void()> Job::exchangeReport(std::function<void()> call) {
  const std::scoped_lock lock(mutex_);
  return std::exchange(newestReport_, std::move(call));
}

}  // namespace triptych::ui
