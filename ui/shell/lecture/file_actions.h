#pragma once

#include <QDateTime>
#include <QWidget>

#include "ui/shell/lecture/director.h"
#include "ui/shell/lecture/recovery.h"

namespace triptych::ui {

/// New, Open and Save, with the questions that keep work from being lost. Failures are shown in a
/// box, and leave the open lecture as it was.
class FileActions : public QObject {
  Q_OBJECT

 public:
  FileActions(Director& director, QWidget& window);

  void startNew();
  void askAndOpen();
  void open(const QString& path);
  /// These two return whether the lecture is on disk.
  bool save();
  bool saveAs();
  /// Asks about unsaved changes, if there are any. False means that the user wants to stay.
  bool mayLeaveLecture();
  /// Offers the work of windows that died. Returns whether any was taken up.
  bool offerRecovery(Recovery& recovery);

  static QStringList recentFiles();

 private:
  bool saveTo(const QString& path);
  void remember(const QString& path);

  Director& director_;
  Document& document_;
  QWidget& window_;
  /// When the lecture's file was last written, as far as this window knows.
  QDateTime fileTime_;
};

/// Reads a file as Open would, and throws an InputError if it cannot be used.
void checkOpens(const QString& path, const Catalogue& catalogue);

}  // namespace triptych::ui
