#include "ui/hex/fixed_point/converse_figure.h"

#include "ui/hex/board_geometry.h"
#include "ui/kit/paint/drawing.h"

namespace triptych::ui {

using namespace hex;

Verdict ConverseFigure::verdict(const View&) const {
  const std::vector<Cell> off = pushedOff(pushes_);
  return {tr("It leaves the board"),
          Tone::Neutral,
          tr("Does it stay on the board?"),
          {{tr("Cells pushed off"), QString::number(off.size())},
           {tr("Their colour"), playerName(board_[off.at(0)])}},
          tr("Exact, for this board.")};
}

Caption ConverseFigure::caption(const View& view, const std::optional<Target>&) const {
  return tr("Black cells joined to the top are pushed down, and the others up. White cells joined "
            "to the left go right, and the others left.") +
         (view.answersHidden
              ? ""
              : tr(" No point stays, so by Brouwer some cell must fall off: the end of a chain."));
}

void ConverseFigure::paintWorld(QPainter& painter, const Frame& frame) const {
  PlacedBoard(board_.size(), kSheet).paint(painter, frame.style, [&](BoardPainter& board) {
    const std::vector<Cell> off =
        frame.view.answersHidden ? std::vector<Cell>() : pushedOff(pushes_);
    board.cells([&](Cell cell) { return cellColour(board_, cell, frame.style); });
    board.coordinates();
    if (!off.empty())
      board.chain(shortestChain(board_, board_[off.front()]), board_[off.front()], chainColour(),
                  false);
    for (int index = 0; index < board_.size().cells(); ++index) {
      const Cell cell = board_.size().cellAt(index);
      const QPointF push = centreOf(pushes_[cell]);
      if (indexOf(frame.hover, "cell", INT_MAX) == index) board.outline(cell, pointerColour());
      if (std::ranges::count(off, cell) > 0) {
        drawArrow(painter, straight(centreOf(cell), centreOf(cell) + push * 1.2),
                  roundPen(walkColour(), 5), 17);
      } else {
        drawArrow(painter, straight(centreOf(cell) - push * 0.27, centreOf(cell) + push * 0.3),
                  roundPen(inkOn(board_[cell]), 2), 9);
      }
    }
  });
}

}  // namespace triptych::ui
