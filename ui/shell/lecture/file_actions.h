#pragma once

#include <QDateTime>
#include <QSet>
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
  /// Offers the files of this page first, if one is given.
  void askAndOpen(const Page* page = nullptr);
  void open(const QString& path);
  /// Pasted or dropped text: a record, a link or a strategy.
  void openText(const QString& text);
  /// These two return whether the lecture is on disk.
  bool save();
  bool saveAs();
  /// The game or strategy of a page that has files. Returns whether it is on disk.
  bool savePage(const Page& page);
  /// The lecture or, if there is none, the file of the page on show.
  void saveWhatIsOpen();
  /// Asks about unsaved changes, if there are any. False means that the user wants to stay.
  bool mayLeaveLecture();
  /// The same for each game or strategy that is in no file and no scene.
  bool mayLeavePages();
  /// Offers the work of windows that died. Returns whether any was taken up.
  bool offerRecovery(Recovery& recovery);

  static QStringList recentFiles();

 private:
  void giveToPage(const Page& page, const QByteArray& bytes);
  bool isKept(const Page& page) const;
  bool saveTo(const QString& path);
  void remember(const QString& path);

  Director& director_;
  Document& document_;
  QWidget& window_;
  /// When the lecture's file was last written, as far as this window knows.
  QDateTime fileTime_;
  /// The games and strategies that were opened or saved, as their pages write them.
  QSet<QByteArray> onDisk_;
};

}  // namespace triptych::ui
