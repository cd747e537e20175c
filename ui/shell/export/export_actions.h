#pragma once

#include <QWidget>

#include "ui/shell/export/formats.h"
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
  void exportLecture(const ExportFormat& format);

 private:
  /// If not, it says so in a notice.
  bool hasFigure();
  /// Asks for the options and the place, and writes. `name` is suggested for the file.
  void offer(const ExportFormat& first, ExportRequest start, const QString& name,
             std::shared_ptr<const Scene> sceneBefore = nullptr);
  ExportRequest requestForWhatIsOnShow();
  /// `write` makes the file or folder at `path`.
  void run(const QString& path, const std::function<void(const ExportPace&)>& write);
  /// A folder that does not exist yet, inside one that the user picks. Empty if they cancel.
  QString askForNewFolder(const QString& name);

  Workspace& workspace_;
  QWidget& window_;
};

}  // namespace triptych::ui
