#pragma once

#include <QCoreApplication>
#include <QWidget>

#include "ui/shell/work/workspace.h"

namespace triptych::ui {

/// Saves the open lecture, and asks before any of it is lost. Each call returns false if the user
/// backs out, or if a save fails, which is shown in a box.
class LectureFiles {
  Q_DECLARE_TR_FUNCTIONS(LectureFiles)

 public:
  LectureFiles(Workspace& workspace, QWidget& window)
      : workspace_(workspace), document_(workspace.document()), window_(window) {}

  /// For a reader who has changed some figures, it first settles whether those go into the file.
  bool saveWhatIsOnShow(bool underNewName);
  /// Before the lecture is closed.
  bool mayLeave();

 private:
  bool save(bool underNewName);
  bool settleReadersChanges();
  QString describeScenes(const std::vector<int>& scenes) const;

  Workspace& workspace_;
  Document& document_;
  QWidget& window_;
};

}  // namespace triptych::ui
