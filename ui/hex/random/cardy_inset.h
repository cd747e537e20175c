#pragma once

#include <QPainter>

#include "core/common/random.h"
#include "ui/kit/paint/style.h"

namespace triptych::ui {

/// Cardy's experiment in small: a random triangle, and its walk as far as the far side.
void paintCardyInset(QPainter& painter, const QRectF& area, Seed seed, const Style& style);

}  // namespace triptych::ui
