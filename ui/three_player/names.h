#pragma once

#include <QString>

#include "core/pages/three_player/fact_names.h"
#include "core/three_player/state.h"
#include "ui/kit/page/page.h"

namespace triptych::ui {

inline QString nameOf(three_player::State state) {
  return QString::fromStdString(toText(state));
}

inline constexpr TargetKind<three_player::State> kStateTarget{"state", three_player::kStates};

/// The subject of every page of the exhibit, since each can show the mean length of a game.
inline Subjects aboutTheGame(const Json&, const View&) {
  return {"the winner stays"};
}

}  // namespace triptych::ui
