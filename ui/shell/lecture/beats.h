#pragma once

#include <vector>

#include "ui/shell/lecture/lecture.h"

namespace triptych::ui {

/// Where a clicker rests within a scene. Beats are ordered as they are shown.
struct Beat {
  bool revealed = true;
  int step = 0;

  auto operator<=>(const Beat&) const = default;
};

/// The scene as saved, then its answer if that was hidden, then the stops that lie ahead.
std::vector<Beat> beatsOf(const Scene& scene, const Steps& steps);

/// Whether the last beat is the last step, however many steps there turn out to be.
bool runsToTheEnd(const Scene& scene, const Steps& steps);

View viewAt(const Scene& scene, Beat beat);

/// The scene with its answer on show, as in the key to a worksheet.
View answeredView(const Scene& scene, const Steps& steps);

}  // namespace triptych::ui
