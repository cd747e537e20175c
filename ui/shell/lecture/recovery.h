#pragma once

#include <QDateTime>
#include <QLockFile>
#include <QTimer>

#include <memory>
#include <vector>

#include "ui/shell/lecture/director.h"

namespace triptych::ui {

/// Keeps a copy of a window's work on disk, at most two seconds old. Each window has its own file,
/// and holds a lock on it for as long as it lives.
class Recovery : public QObject {
  Q_OBJECT

 public:
  /// The copy left by a window that died. Its holder has the lock, so only one window offers it.
  struct Orphan {
    QString path;
    QDateTime written;
    std::unique_ptr<QLockFile> lock;

    /// Says whether it holds an unsaved lecture, and which.
    QString describe() const;
    void discard() const;
  };

  explicit Recovery(Director& director);

  /// Newest first.
  static std::vector<Orphan> orphans();
  /// Takes over the work. Throws an InputError, and changes nothing, if it cannot be read.
  void recover(const Orphan& orphan);
  /// For a window that the user has closed.
  void discard();

 signals:
  /// Once, until it works again.
  void failed(const QString& message);

 private:
  Json snapshot() const;
  void write();

  Director& director_;
  QString path_;
  std::unique_ptr<QLockFile> lock_;
  Json written_;
  bool failing_ = false;
  QTimer timer_;
};

}  // namespace triptych::ui
