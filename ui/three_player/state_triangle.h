#pragma once

#include <QPainter>

#include "core/three_player/state.h"
#include "ui/kit/page/figure.h"
#include "ui/kit/paint/style.h"

namespace triptych::ui {

/// A state as a triangle of players: an arrow from winner to loser for each result seen, and a band
/// round the pair in the ring. It fills a square of this side about the centre.
void paintStateTriangle(QPainter& painter, QPointF centre, double side, three_player::State state,
                        const Style& style);

/// The same for the results alone.
void paintResults(QPainter& painter, QPointF centre, double side, three_player::ResultSet seen,
                  const Style& style);

QColor playerColour(three_player::Player player);
/// Behind the two who play next.
QColor ringColour(const Style& style);

/// On while states are written as six bits and a pair, and not drawn as triangles.
inline constexpr Switch kShowBits = offByDefault("bits");

/// From the centre.
QPointF seatInTriangle(three_player::Player player, double side);

/// The triangle on a plate, over one line and, if they are wanted, the state's bits.
void paintStateCard(QPainter& painter, const QRectF& area, three_player::State state,
                    const QString& value, const Frame& frame);

}  // namespace triptych::ui
