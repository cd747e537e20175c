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
  if (kShowBetween.of(view))
    return tr(
        "In each triangle the push is an average of those at its corners. Touching cells of one "
        "colour are pushed alike, so no two of them cancel, and every point moves.");
  return tr("Black cells joined to the top are pushed down, and the others up. White cells joined "
            "to the left go right, and the others left.") +
         (view.hides(fact::kPushedOff)
              ? ""
              : tr(" No point stays, so by Brouwer some cell must fall off: the end of a chain."));
}

void ConverseFigure::paintWorld(QPainter& painter, const Frame& frame) const {
  const std::vector<Cell> off =
      frame.view.hides(fact::kPushedOff) ? std::vector<Cell>() : analysis().pushedOff;
  const bool isFilledIn = kShowBetween.of(frame.view);
  const double reach = isFilledIn ? 0.18 : 0.29;
  PlacedBoard(board_.size(), kSheet).paint(painter, frame.style, [&](BoardPainter& board) {
    board.cells([&](Cell cell) {
      const QColor plain = cellColour(board_, cell, frame.style);
      const bool isPaled =
          isFilledIn && board_.size().contains(cell) && board_[cell] == Colour::Black;
      return isPaled ? mix(plain, QColor(Qt::white), 0.55) : plain;
    });
    if (isFilledIn) paintBetween(painter, frame.style);
    board.coordinates();
    if (!off.empty() && !isFilledIn)
      board.chain(shortestChain(board_, board_[off.front()]), board_[off.front()], chainColour(),
                  false);
    for (int index = 0; index < board_.size().cells(); ++index) {
      const Cell cell = board_.size().cellAt(index);
      const QPointF push = centreOf(analysis().pushes[cell]);
      if (cellIn(frame.hover, board_.size()) == cell) board.outline(cell, pointerColour());
      if (std::ranges::contains(off, cell)) {
        drawArrow(painter, straight(centreOf(cell), centreOf(cell) + push * 1.2),
                  roundPen(walkColour(), 5), 17);
        continue;
      }
      drawArrow(painter, straight(centreOf(cell) - push * reach, centreOf(cell) + push * reach),
                roundPen(inkOn(isFilledIn ? Colour::White : board_[cell]), 2), 9);
    }
  });
}

void ConverseFigure::paintBetween(QPainter& painter, const Style& style) const {
  const Size size = board_.size();
  painter.setPen(QPen(mix(Style().faint(), style.muted(), 0.5), 0.5));
  for (int index = 0; index < size.cells(); ++index)
    for (const Cell offset : {Cell{1, 0}, {0, 1}, {-1, 1}})
      if (const Cell cell = size.cellAt(index); size.contains(cell + offset))
        painter.drawLine(centreOf(cell), centreOf(cell + offset));

  const auto inPlane = [](double columns, double rows) {
    return centreOf({1, 0}) * columns + centreOf({0, 1}) * rows;
  };
  for (const auto& [place, push] : blendedPushes(analysis().pushes)) {
    const QPointF middle = inPlane(place.x, place.y);
    const QPointF half = inPlane(push.dx, push.dy) * 0.14;
    drawArrow(painter, straight(middle - half, middle + half), roundPen(Style().accent(), 1.1),
              4.5);
  }
}

}  // namespace triptych::ui
