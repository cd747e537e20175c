#pragma once

#include <QPainter>

#include "core/hats/edges.h"
#include "ui/kit/style.h"

// The colours and small pictures that all hat pages share.
namespace triptych::ui {

/// Dark enough to carry a white number.
QColor hatColour(hats::Hat hat);
QString hatNumber(hats::Hat hat);

QColor edgeColour(hats::EdgeColour colour, const Style& style);
QString edgeColourName(hats::EdgeColour colour);

/// One entry of a table, for telling them apart as targets.
struct GuessPlace {
  hats::Player player;
  hats::Hat left;
  hats::Hat right;

  int ordinal() const { return hats::Edge{player, left, right}.ordinal(); }
  static GuessPlace withOrdinal(int ordinal) {
    const auto edge = hats::Edge::withOrdinal(ordinal);
    return {edge.player, edge.from, edge.to};
  }
};

/// A pale tile with the guess's number, or a solid one if it is `lit`.
void drawGuess(QPainter& painter, const QRectF& tile, hats::Hat guess, bool lit,
               const Style& style);
QRectF guessTile(const QRectF& table, hats::Hat left, hats::Hat right);

}  // namespace triptych::ui
