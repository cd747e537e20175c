#pragma once

// A scene made ready for any export. Failures are InputErrors. All of it needs the GUI thread.

#include <QStringList>

#include <functional>

#include "ui/shell/export/picture.h"
#include "ui/shell/lecture/beats.h"
#include "ui/shell/lecture/lecture.h"
#include "ui/shell/scene/slide.h"

namespace triptych::ui {

/// `Hidden` leaves hidden what each scene hides: a worksheet. `Shown` is its key.
enum class Answers { Hidden, Shown };

/// How a long export waits and reports. The first two calls may throw, to abandon it.
struct ExportPace {
  std::function<FigurePtr(const FigurePtr&, const Parts&)> complete = completedIn;
  std::function<void(double done)> report = [](double) {};
  Picture::Warn warn = [](const std::string&) {};
  /// The scene's figure if work on it has been done already, and otherwise null.
  std::function<FigurePtr(const Scene&)> headStart = [](const Scene&) { return FigurePtr(); };
};

/// A scene's finished figure, and the view of it that is to be printed.
struct PrintedScene {
  PrintedScene(const Scene& written, QString lectureMacros, Answers answers,
               const ExportPace& pace);

  /// Goes on to the answer. `written` is the scene that it was made from.
  void answer(const Scene& written, const ExportPace& pace);
  /// Goes to another view, and computes what that needs.
  void show(const View& next, const ExportPace& pace);
  /// Those of the steps that can be seen once the answer is out.
  Steps revealedSteps() const { return figure->steps(viewAt(scene, {true, scene.view.step})); }
  TextSources sources() const;
  /// As it is put or, with the reveal, as it is answered. Nothing if there is no task.
  std::optional<TaskCard> card() const;
  Ink ink() const;

  /// Unless the reveal is shown or is to come, the slide keeps no room for it, since even that
  /// would say something of the answer.
  std::shared_ptr<const Slide> layOut(bool revealIsToCome = false) const;
  Picture still(const std::shared_ptr<const Slide>& slide, const Slide::Progress& progress) const;
  /// The slide, or one for each page of a text that does not fit.
  std::vector<Picture> slides() const;
  /// The figure alone if the scene is no more than that, and otherwise its slides, one under
  /// another.
  Picture picture() const;

  /// As it is posed, if it has a task.
  Scene scene;
  QString macros;
  bool showsReveal = false;

  FigurePtr figure;
  View view;
  /// The answer to a task that asks for a fact, if that is to be shown.
  std::optional<Fact> asked = {};
};

/// Throws an InputError that names the first scene with a formula, a fact or an image that cannot
/// be shown. Returns a warning for each text that does not fit. The scenes are numbered from
/// `first`.
std::vector<std::string> checkWords(const Lecture& lecture, int first = 1);

}  // namespace triptych::ui
