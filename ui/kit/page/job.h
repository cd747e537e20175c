#pragma once

#include <QObject>

#include <functional>
#include <mutex>
#include <stop_token>
#include <thread>

namespace triptych::ui {

/// Runs one piece of work at a time on a thread of its own. Neither starting nor cancelling waits,
/// and nothing is heard from work that was cancelled or replaced.
class Job : public QObject {
  Q_OBJECT

 public:
  /// Hands a call to the GUI thread. If calls come faster than they are made, only the newest is.
  using Report = std::function<void(std::function<void()>)>;
  using Work = std::function<void(const std::stop_token&, const Report&)>;

  explicit Job(QObject* parent = nullptr);
  /// Waits for the work to notice its stop token.
  ~Job() override;

  /// Cancels any earlier work, and begins as soon as that has stopped.
  void start(Work work);
  void cancel();
  /// Whether a thread is still at work, cancelled or not.
  bool isBusy() const { return thread_.joinable(); }

 signals:
  void failed(const QString& message);
  // From the working thread, and queued to this one.
  void reported(QPrivateSignal);
  void ended(QPrivateSignal);

 private:
  void launch();
  void run(const Work& work, const std::stop_token& stop);
  /// Returns what was there.
  std::function<void()> exchangeReport(std::function<void()> call);

  std::mutex mutex_;
  std::function<void()> newestReport_;
  Work waiting_;
  std::jthread thread_;
};

}  // namespace triptych::ui
