#include "ui/hex/verdict_marks.h"

#include "ui/hex/board_geometry.h"
#include "ui/kit/paint/drawing.h"

namespace triptych::ui {

QColor verdictColour(bool wins) {
  return {wins ? 0x23905AU : 0xF3D5CFU};
}

void paintVerdicts(QPainter& painter, BoardPainter& board, const std::map<hex::Cell, bool>& moves,
                   double textAngle) {
  for (const auto& [cell, wins] : moves) {
    board.cell(cell, verdictColour(wins), true);
    painter.save();
    painter.translate(centreOf(cell));
    painter.rotate(textAngle);
    drawMark(painter, {}, wins ? 17 : 11, wins, wins ? Qt::white : QColor(0xA8323C));
    painter.restore();
  }
}

}  // namespace triptych::ui
