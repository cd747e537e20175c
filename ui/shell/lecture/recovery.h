#pragma once

#include <QWidget>

#include "ui/shell/work/bench_keeper.h"
#include "ui/shell/work/workspace.h"

namespace triptych::ui {

/// While the lecture has anything that is in no file, keeps a copy of it on disk. The copy is
/// removed when the window is closed, so one that no window has is left from a crash.
class Recovery : public QObject {
  Q_OBJECT

 public:
  Recovery(Workspace& workspace, BenchKeeper& keeper, const QString& folder);

  /// Offers the work of windows that died. Returns whether any was taken up.
  bool offer(QWidget& window);

  KeptFile& file() { return file_; }

 private:
  struct Copy;

  KeptFile::Writer snapshot() const;
  Copy read(const FreeFile& file) const;
  QString describe(const Copy& copy) const;
  /// Throws an InputError if the work cannot be kept in its turn.
  void takeUp(Copy copy);

  Workspace& workspace_;
  BenchKeeper& keeper_;
  KeptFile file_;
};

}  // namespace triptych::ui
