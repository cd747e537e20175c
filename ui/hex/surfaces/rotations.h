#pragma once

// Small pictures, about 150 units wide, of maps that fix no point.

#include <QPainter>

#include "ui/kit/paint/style.h"

namespace triptych::ui {

void paintAnnulusRotation(QPainter& painter, QPointF centre, const Style& style);
void paintTorusRotation(QPainter& painter, QPointF centre, const Style& style);

}  // namespace triptych::ui
