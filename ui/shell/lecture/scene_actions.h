#pragma once

#include "ui/shell/lecture/director.h"

namespace triptych::ui {

/// Brings scenes into the lecture and takes copies out. Failures are explained in a box.
class SceneActions : public QObject {
  Q_OBJECT

 public:
  SceneActions(Director& director, QWidget& window) : director_(director), window_(window) {}

  /// What is on show.
  void addScene();
  void addTextScene();
  void toggleBoard();
  void copyScene();
  /// False if the clipboard has no scene.
  bool pasteScene();
  void askAndInsertLecture();

 signals:
  /// A new slide waits for its title.
  void titleWanted();

 private:
  bool adding(const std::function<void()>& add);

  Director& director_;
  QWidget& window_;
};

}  // namespace triptych::ui
