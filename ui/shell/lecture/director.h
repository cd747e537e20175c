#pragma once

#include <QObject>

#include "ui/shell/lecture/beats.h"
#include "ui/shell/lecture/document.h"
#include "ui/shell/workspace.h"

namespace triptych::ui {

/// Carries scenes between the lecture and the live pages, and answers the clicker. Showing a scene
/// is an edit of its page, so whatever was there is one undo away.
class Director : public QObject {
  Q_OBJECT

 public:
  Director(Document& document, Workspace& workspace);

  Document& document() const { return document_; }
  Workspace& workspace() const { return workspace_; }

  /// The page on show, as a scene.
  Scene liveScene() const;
  /// Whether the page on show has the current scene's state, however it is being viewed.
  bool isOnScene() const;
  /// Whether the current scene's answer has been reached.
  bool isAnswered() const;

  void showScene(int index);
  void forward();
  void back();
  bool canGoForward() const;
  bool canGoBack() const;
  /// Returns to where the clicker last was.
  void restore();

  void addScene();
  /// Gives the current scene the page on show, and keeps its words.
  void updateScene();
  void deleteScene();
  void setSceneHidesAnswer(bool hides);

 signals:
  /// The lecture was clicked through or added to.
  void used();
  /// Anything that the questions above depend on.
  void changed();

 private:
  /// `cameFrom` is the scene that an undo returns to, if not the current one.
  void show(Beat beat, std::optional<int> cameFrom = std::nullopt);
  /// Whether the class has made its own version of the scene.
  bool isImprovising() const;
  /// Reveals or steps through that version. False if it has no more to show.
  bool goOnImprovising();
  void showLastBeat();
  /// The beats of a scene that is on show.
  std::vector<Beat> beats() const;
  /// Where the clicker is, allowing for steps taken by hand.
  Beat position() const;
  void noteSavedBeat();

  Document& document_;
  Workspace& workspace_;
  Beat beat_;
  int beatScene_ = 0;
  /// A figure that is still being computed may not know its last stop yet.
  bool awaitsLastBeat_ = false;
};

}  // namespace triptych::ui
