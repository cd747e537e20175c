#pragma once

#include <QString>

#include "core/three_player/state.h"

namespace triptych::ui {

inline QString nameOf(three_player::State state) {
  return QString::fromStdString(toText(state));
}

}  // namespace triptych::ui
