#pragma once

#include <map>

#include "ui/hex/board_painter.h"

namespace triptych::ui {

/// For a cell that is proved to win, or to lose. They differ in lightness too.
QColor verdictColour(bool wins);

/// A tick on green for a move that wins, and a cross on red for one that loses.
void paintVerdicts(QPainter& painter, BoardPainter& board, const std::map<hex::Cell, bool>& moves,
                   double textAngle = 0);

}  // namespace triptych::ui
