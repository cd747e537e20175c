#pragma once

#include <QPainter>

#include <optional>

#include "core/hats/edges.h"
#include "ui/hats/targets.h"
#include "ui/kit/paint/style.h"

// The colours and small pictures that all hat pages share.
namespace triptych::ui {

/// Dark enough to carry a white number.
QColor hatColour(hats::Hat hat);
/// For graphs, whose hats can have any number of colours, counted from 0.
QColor hatColour(int colour);
QString hatNumber(hats::Hat hat);

QColor edgeColour(hats::EdgeColour colour, const Style& style);
QString edgeColourName(hats::EdgeColour colour);
QPen edgePen(hats::EdgeColour kind, const QColor& colour);
/// A straight edge from left to right, with its arrowhead if it has one.
void drawEdgeSample(QPainter& painter, QPointF left, QPointF right, hats::EdgeColour colour,
                    const Style& style);

/// With its number. Without a colour it is grey, with a question mark.
void drawHat(QPainter& painter, QPointF centre, double width, std::optional<int> colour,
             const Style& style);
void drawPlayer(QPainter& painter, QPointF place, const QString& name, std::optional<int> hat,
                bool lit, const Style& style);
inline QRectF hatArea(QPointF place) {
  return {place + QPointF(-30, -52), QSizeF(60, 46)};
}
inline QRectF bodyArea(QPointF place) {
  return {place + QPointF(-28, -6), QSizeF(56, 44)};
}
/// A card with a player's guess, and whether it is right.
void drawSaying(QPainter& painter, QPointF centre, int guess, bool right, const Style& style);

/// A pale tile with the guess's number, or a solid one if it is `lit`.
void drawGuess(QPainter& painter, const QRectF& tile, int guess, bool lit, const Style& style);
inline void drawGuess(QPainter& painter, const QRectF& tile, hats::Hat guess, bool lit,
                      const Style& style) {
  drawGuess(painter, tile, index(guess), lit, style);
}
/// A small hat beside each row, for the left neighbour's, and over each column, for the right
/// one's.
void drawTableHeadings(QPainter& painter, const QRectF& table, const Style& style);

QRectF guessTile(const QRectF& table, hats::Hat left, hats::Hat right);

}  // namespace triptych::ui
