#pragma once

#include <QScreen>

#include <memory>

#include "ui/shell/lecture/presenter_console.h"
#include "ui/shell/lecture/veil.h"

namespace triptych::ui {

/// Puts the window full screen on the audience's display, and the console on another if there is
/// one. Displays may come and go while it is on.
class Presentation : public QObject {
  Q_OBJECT

 public:
  Presentation(QWidget& window, Director& director, Thumbnails& thumbnails);

  bool isOn() const { return console_ != nullptr; }
  void start();
  void stop();

  Veil& veil() const { return *veil_; }
  /// Null unless it is on.
  PresenterConsole* console() const { return console_.get(); }

  /// The one last chosen if it is there, or else one that is not the main display.
  static QScreen* audienceScreen();
  void chooseScreen(const QString& name);

 signals:
  void toggled();

 private:
  void arrange();

  QWidget& window_;
  Director& director_;
  Thumbnails& thumbnails_;
  Veil* veil_;
  QByteArray geometry_;
  std::unique_ptr<PresenterConsole> console_;
};

}  // namespace triptych::ui
