#pragma once

#include <QPainter>

#include "core/three_player/state.h"
#include "ui/kit/paint/style.h"

namespace triptych::ui {

/// A state as a triangle of players: an arrow from winner to loser for each result seen, and a band
/// round the pair in the ring. It fills a square of this side about the centre.
void paintStateTriangle(QPainter& painter, QPointF centre, double side, three_player::State state,
                        const Style& style);

/// From the centre.
QPointF seatInTriangle(three_player::Player player, double side);

/// The triangle on a plate, over the state's bits and one more line.
void paintStateCard(QPainter& painter, const QRectF& area, three_player::State state,
                    const QString& value, const Style& style);

}  // namespace triptych::ui
