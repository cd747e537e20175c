#pragma once

#include <optional>

#include "ui/shell/export/printed_scene.h"

namespace triptych::ui {

/// What to export, and how. A format reads only the options that it accepts.
struct ExportRequest {
  /// One scene for a figure or an animation. For a transition, the scene before it as well.
  Lecture lecture;
  Answers answers = Answers::Hidden;
  /// The lecturer's own.
  bool withNotes = false;
  /// Of a figure. Without it, a figure has its natural size.
  std::optional<double> centimetres = {};
  /// Without it, a film is smooth and other animations have one.
  std::optional<int> framesPerStep = {};
  bool isTransition = false;
  /// Of the files in a folder of figures.
  Picture::Format figureFormat = Picture::Format::Pdf;
  /// The places of a worksheet's questions. If there are none, it has all that suit paper.
  std::vector<int> questions = {};
  ExportPace pace = {};

  /// As the lecture's student gets them, if it has one.
  void poseTasks();
  void leaveOutLegends();
  /// Also the scenes' tasks and ink, and the scenes that have no figure.
  void leaveOutText();
};

inline constexpr double kNarrowestFigure = 2;
inline constexpr double kWidestFigure = 100;

}  // namespace triptych::ui
