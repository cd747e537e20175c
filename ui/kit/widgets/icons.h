#pragma once

#include <QPainter>

namespace triptych::ui {

/// Draws one of the pictures that icons.cpp lists, in a square area.
void drawIcon(QPainter& painter, const QString& name, const QRectF& area, const QColor& colour);

}  // namespace triptych::ui
