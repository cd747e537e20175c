#pragma once

#include <QWidget>

#include "ui/shell/export/lecture_export.h"
#include "ui/shell/work/workspace.h"

namespace triptych::ui {

/// The window's exports: each asks where to write, shows its progress, and can be stopped.
class ExportActions : public QObject {
  Q_OBJECT

 public:
  ExportActions(Workspace& workspace, QWidget& window) : workspace_(workspace), window_(window) {}

  void exportFigure();
  void copyFigure();
  void exportAnimation();
  void exportChartData();
  void exportHandout(Answers answers);
  void exportSceneFigures();

 private:
  /// If not, it says so in a notice.
  bool hasFigure();
  /// `write` makes the file or folder at `path`.
  void run(const QString& path, const std::function<void(const ExportPace&)>& write);
  /// A folder that does not exist yet, inside one that the user picks. Empty if they cancel.
  QString askForNewFolder(const QString& name);

  Workspace& workspace_;
  QWidget& window_;
};

}  // namespace triptych::ui
