#pragma once

#include <QString>

#include "core/hex/board/notation.h"
#include "core/hex/records/game.h"
#include "core/pages/hex/fact_names.h"
#include "ui/kit/page/target.h"

namespace triptych::ui {

/// In reading order, or in the order that a figure without rows gives its cells.
inline constexpr TargetKind<> kCellTarget{"cell"};

inline std::optional<hex::Cell> cellIn(const std::optional<Target>& target, hex::Size size) {
  const auto index = kCellTarget.in(target, size.cells());
  return index ? std::optional(size.cellAt(*index)) : std::nullopt;
}

/// Nothing if the cell is off the board.
inline std::optional<Target> targetOf(hex::Cell cell, hex::Size size) {
  return size.contains(cell) ? std::optional(kCellTarget(size.indexOf(cell))) : std::nullopt;
}

inline QString nameOf(hex::Cell cell) {
  return QString::fromStdString(cellName(cell));
}

inline QString nameOf(const hex::Move& move) {
  return QString::fromStdString(moveName(move)).replace('-', ' ');
}

}  // namespace triptych::ui
