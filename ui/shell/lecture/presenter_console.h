#pragma once

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

#include "ui/shell/lecture/director.h"
#include "ui/shell/lecture/thumbnails.h"

namespace triptych::ui {

/// The lecturer's own display: the notes, the next scene and a clock.
class PresenterConsole : public QWidget {
  Q_OBJECT

 public:
  PresenterConsole(Director& director, Thumbnails& thumbnails);

 private:
  QElapsedTimer elapsed_;
  QTimer clock_;
};

}  // namespace triptych::ui
