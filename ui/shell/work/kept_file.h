#pragma once

#include <QDateTime>
#include <QDir>
#include <QLockFile>
#include <QTimer>

#include <future>
#include <memory>
#include <vector>

#include "core/common/json.h"

namespace triptych::ui {

/// A file that a window once kept, and that no living window has. Its holder has the lock.
struct FreeFile {
  QString path;
  QDateTime written;
  std::unique_ptr<QLockFile> lock;

  /// Whatever its size, since this program wrote it. Throws an InputError.
  Json read() const;
  QString describeTime() const;
};

/// A file of one window's own, which follows that window's work. It is written on another thread,
/// a moment after each change, and locked so that no other window takes it.
class KeptFile : public QObject {
  Q_OBJECT

 public:
  /// Runs on the other thread, so it must own what it reads. Null stands for no file at all.
  using Writer = std::function<QByteArray()>;

  KeptFile(const QString& folder, std::function<Writer()> snapshot);

  /// Newest first.
  std::vector<FreeFile> freeFiles() const;
  /// From now on that file is this one. The one until now is left free.
  void adopt(FreeFile file);
  void startAnother();

  void noteChange();
  /// Whether every change that was noted has been written, or has failed to be.
  bool isSettled() const { return !timer_.isActive(); }
  /// Writes now, and waits. Returns the reason if that fails.
  std::optional<QString> flush();
  void remove();

 signals:
  /// Once, until it works again.
  void failed(const QString& reason);

 private:
  void onTimer();
  void startWriting(Writer writer);
  void finishWriting();

  QDir folder_;
  std::function<Writer()> snapshot_;
  QString path_;
  std::unique_ptr<QLockFile> lock_;
  QTimer timer_;
  bool isOutOfDate_ = false;
  std::optional<QString> failure_;
  /// Last, so that the writing ends before the lock is released.
  std::future<void> writing_;
};

}  // namespace triptych::ui
