#include "ui/shell/lecture/scene_actions.h"

#include <QApplication>
#include <QClipboard>
#include <QMimeData>

#include "ui/kit/widgets/dialogs.h"
#include "ui/shell/files/saving.h"
#include "ui/shell/lecture/lecture_file.h"

namespace triptych::ui {

namespace {

// It is not offered as text, or a careless paste elsewhere would publish the notes.
constexpr const char* kSceneType = "application/x-triptych-lecture";

}  // namespace

void SceneActions::addScene() {
  const bool isCopy = director_.workspace().showsScene();
  if (!adding([this] { director_.addScene(); })) return;
  const QString message =
      isCopy ? tr("You are now editing scene %1, which is a copy of the one before it.")
             : tr("Copied into the lecture as scene %1, which you are now editing. The original is "
                  "still under Exhibits.");
  director_.workspace().current().notify(message.arg(director_.document().index() + 1));
}

void SceneActions::addTextScene() {
  if (adding([this] { director_.addTextScene(); })) emit titleWanted();
}

void SceneActions::toggleBoard() {
  adding([this] { director_.toggleBoard(); });
}

void SceneActions::copyScene() {
  director_.workspace().settle();
  const Lecture& lecture = director_.document().lecture();
  auto* clip = new QMimeData;
  clip->setData(kSceneType, lectureText({.title = {},
                                         .scenes = {lecture.scenes[director_.document().index()]},
                                         .macros = lecture.macros}));
  QApplication::clipboard()->setMimeData(clip);
  director_.workspace().current().notify(
      tr("The scene is on the clipboard. Ctrl+V adds it to any lecture."));
}

bool SceneActions::pasteScene() {
  const QMimeData* clip = QApplication::clipboard()->mimeData();
  if (clip == nullptr || !clip->hasFormat(kSceneType)) return false;
  adding([&] {
    director_.addScenesOf(
        parseLecture(clip->data(kSceneType), director_.workspace().catalogue()).lecture);
  });
  return true;
}

void SceneActions::askAndInsertLecture() {
  const QString path =
      askWhatToOpen(&window_, tr("Insert the scenes of a lecture"), {lectureFilter()});
  if (!path.isEmpty())
    adding([&] {
      director_.addScenesOf(loadLecture(path, director_.workspace().catalogue()).lecture);
    });
}

bool SceneActions::adding(const std::function<void()>& add) {
  return reportingErrors(&window_, tr("Nothing was added to the lecture."), add);
}

}  // namespace triptych::ui
