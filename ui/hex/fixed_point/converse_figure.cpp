#include "ui/hex/fixed_point/converse_figure.h"

#include "ui/hex/board_geometry.h"
#include "ui/kit/paint/drawing.h"

namespace triptych::ui {

using namespace hex;

Verdict ConverseFigure::verdict(const View&) const {
  const Facts facts = analysis().facts();
  return {tr("It leaves the board"),
          Tone::Neutral,
          tr("Does it stay on the board?"),
          {rowOf(tr("Cells pushed off"), facts[fact::kPushedOff]),
           {tr("Their colour"), playerName(facts.at(fact::kWinner)), fact::kWinner}},
          tr("Exact, for this board.")};
}

Caption ConverseFigure::caption(const View& view, const std::optional<Target>&) const {
  return tr("Black cells joined to the top are pushed down, and the others up. White cells joined "
            "to the left go right, and the others left.") +
         (view.hides(fact::kPushedOff)
              ? ""
              : tr(" No point stays, so by Brouwer some cell must fall off: the end of a chain."));
}

void ConverseFigure::paintWorld(QPainter& painter, const Frame& frame) const {
  PlacedBoard(board_.size(), kSheet).paint(painter, frame.style, [&](BoardPainter& board) {
    const std::vector<Cell> off =
        frame.view.hides(fact::kPushedOff) ? std::vector<Cell>() : analysis().pushedOff;
    board.cells([&](Cell cell) { return cellColour(board_, cell, frame.style); });
    board.coordinates();
    if (!off.empty())
      board.chain(shortestChain(board_, board_[off.front()]), board_[off.front()], chainColour(),
                  false);
    for (int index = 0; index < board_.size().cells(); ++index) {
      const Cell cell = board_.size().cellAt(index);
      const QPointF push = centreOf(analysis().pushes[cell]);
      if (cellIn(frame.hover, board_.size()) == cell) board.outline(cell, pointerColour());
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
