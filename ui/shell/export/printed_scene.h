#pragma once

// Lectures and animations as files. Failures are InputErrors. All of it needs the GUI thread.

#include <QStringList>

#include <functional>

#include "ui/shell/export/picture.h"
#include "ui/shell/lecture/lecture.h"

namespace triptych::ui {

/// `Hidden` leaves hidden what each scene hides: a worksheet. `Shown` is its key.
enum class Answers { Hidden, Shown };

/// How a long export waits and reports. The first two calls may throw, to abandon it.
struct ExportPace {
  std::function<FigurePtr(const FigurePtr&, const Parts&)> complete = completedIn;
  std::function<void(double done)> report = [](double) {};
  Picture::Warn warn = {};
};

/// A scene's finished figure, and the view of it that is to be printed.
struct PrintedScene {
  PrintedScene(const Scene& printed, QString lectureMacros, Answers answers,
               const ExportPace& pace);

  /// The slide, or one for each page of a text that does not fit.
  std::vector<Picture> slides() const;
  /// The figure alone if the scene is no more than that, and otherwise its slides, one under
  /// another.
  Picture picture() const;

  /// As it is posed, if it has a task.
  Scene scene;
  QString macros;
  bool showsReveal;

  FigurePtr figure;
  View view;
  /// The answer to a task that asks for a fact, if that is to be shown.
  std::optional<Fact> asked = {};
};

/// Throws an InputError that names the first scene with a formula, a fact or an image that cannot
/// be shown. Returns a warning for each text that does not fit. The scenes are numbered from
/// `first`.
std::vector<std::string> checkWords(const Lecture& lecture, int first = 1);

/// A file for each scene, named by its number and title. Returns their paths.
QStringList exportFigures(const Lecture& lecture, const QString& folder, Picture::Format format,
                          Answers answers, const ExportPace& pace);

inline constexpr int kMostFrames = 10'000;

/// The scene's steps from the first to the last, as PNG files of one size. Returns their paths.
/// A scene that hides its answer is refused unless answers are shown.
QStringList exportFrames(const Scene& scene, const QString& folder, int framesPerStep,
                         Answers answers, const ExportPace& pace);

}  // namespace triptych::ui
