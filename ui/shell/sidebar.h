#pragma once

#include <QFrame>
#include <QStackedWidget>

#include "ui/shell/lecture/director.h"
#include "ui/shell/lecture/thumbnails.h"

namespace triptych::ui {

/// Two tabs: the exhibits' pages, and the lecture's scenes.
class Sidebar : public QFrame {
  Q_OBJECT

 public:
  Sidebar(Director& director, Thumbnails& thumbnails);

  bool showsLecture() const { return tabs_->currentIndex() == 1; }
  void showLecture(bool shown) { tabs_->setCurrentIndex(shown ? 1 : 0); }

 signals:
  void tabChanged();
  void pageChosen();
  void addRequested();
  void presentRequested();
  void typingFinished();

 private:
  QWidget* makeLectureTab(Director& director, Thumbnails& thumbnails);

  QStackedWidget* tabs_;
};

}  // namespace triptych::ui
