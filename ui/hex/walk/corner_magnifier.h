#pragma once

#include <QPainter>

#include "core/hex/walk/walk.h"
#include "ui/kit/paint/style.h"

namespace triptych::ui {

inline constexpr QSizeF kMagnifierSize{150, 150};

/// The three cells at a corner, turned so that the walk comes up from below, with the turn it must
/// take. `ahead` is the third cell's colour.
void paintCornerMagnifier(QPainter& painter, QPointF topLeft, hex::Colour ahead,
                          const Style& style);

}  // namespace triptych::ui
