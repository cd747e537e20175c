#pragma once

#include <QFrame>
#include <QStackedWidget>

#include "ui/shell/lecture/director.h"
#include "ui/shell/lecture/thumbnails.h"

namespace triptych::ui {

/// Two tabs: the pages of the bench, and the lecture's scenes. It follows what is on show.
class Sidebar : public QFrame {
  Q_OBJECT

 public:
  Sidebar(Director& director, Thumbnails& thumbnails);

  bool showsLecture() const { return tabs_->currentIndex() == 1; }
  /// Puts the current scene on show, if there is one, or else the bench.
  void turnTo(bool lecture);

 signals:
  void pageChosen();
  void addRequested();
  void addTextRequested();
  void presentRequested();
  void typingFinished();

 private:
  QWidget* makeLectureTab(Director& director, Thumbnails& thumbnails);

  Director& director_;
  QStackedWidget* tabs_;
};

}  // namespace triptych::ui
