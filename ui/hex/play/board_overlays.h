#pragma once

#include "core/hex/play/opponent.h"
#include "core/hex/records/annotations.h"
#include "core/pages/hex/play/position_facts.h"
#include "ui/hex/board_painter.h"

namespace triptych::ui {

// What can be drawn over a position, in the board's own coordinates.

/// The width of a line is its current.
void paintCurrents(QPainter& painter, const hex::Network& network, hex::Size size);

/// A disc for each move that the search tried, and an outline round its choice.
void paintHints(QPainter& painter, BoardPainter& board, const hex::Thought& thought);

struct Annotations {
  MoveNumbers moves;
  bool showsNumbers = false;
  /// A mark takes the place of a stone's number.
  std::vector<hex::Mark> marks;
};

/// With the ring on the newest stone.
void paintAnnotations(QPainter& painter, BoardPainter& board, const hex::Board& stones,
                      Annotations annotations, const Style& style);

}  // namespace triptych::ui
