#pragma once

#include <QObject>

#include "ui/shell/lecture/beats.h"
#include "ui/shell/lecture/document.h"
#include "ui/shell/work/workspace.h"

namespace triptych::ui {

/// Answers the clicker. While a lecture is read or presented, that goes through each scene's beats.
/// While it is edited, it goes from scene to scene.
class Director : public QObject {
  Q_OBJECT

 public:
  explicit Director(Workspace& workspace);

  Document& document() const { return document_; }
  Workspace& workspace() const { return workspace_; }

  /// Whether the current scene is on show as it was written, however it is being viewed.
  bool isOnScene() const;
  /// Whether the current scene's answer has been reached.
  bool isAnswered() const;

  void showScene(int index);
  void forward();
  void back();
  bool canGoForward() const;
  bool canGoBack() const;
  /// Returns to the lecture, where the clicker last was.
  void resume();
  /// The same, but a scratch copy that is on show is discarded.
  void restore();

  /// Adds what is on show, and goes on to edit it. Throws an InputError if the lecture is full.
  void addScene();
  void setSceneHidesAnswer(bool hides);

 signals:
  /// Anything that the questions above depend on.
  void changed();

 private:
  void show(Beat beat);
  /// Whether the scratch copy on show is too much work for a click to discard.
  bool keepsScratch() const;
  void goToNextScene();
  /// Whether the class has made its own version of the scene.
  bool isImprovising() const;
  /// Reveals or steps through that version. False if it has no more to show.
  bool goOnImprovising();
  void showLastBeat();
  /// These two are those of a scene that is on show.
  Steps revealedSteps() const;
  std::vector<Beat> beats() const;
  /// Where the clicker is, allowing for steps taken by hand.
  Beat position() const;
  void noteSavedBeat();

  Document& document_;
  Workspace& workspace_;
  /// Where the clicker last went, for coming back to the scene.
  Beat bookmark_;
};

}  // namespace triptych::ui
