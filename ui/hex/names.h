#pragma once

#include <QString>

#include "core/hex/board/notation.h"
#include "core/hex/records/game.h"

namespace triptych::ui {

inline QString nameOf(hex::Cell cell) {
  return QString::fromStdString(cellName(cell));
}

inline QString nameOf(const hex::Move& move) {
  return QString::fromStdString(moveName(move)).replace('-', ' ');
}

}  // namespace triptych::ui
