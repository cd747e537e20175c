#include "ui/hex/small_boards/openings_figure.h"

#include "core/hex/board/chains.h"
#include "ui/hex/cells.h"
#include "ui/hex/placed_board.h"
#include "ui/hex/verdict_marks.h"
#include "ui/kit/paint/numbers.h"

namespace triptych::ui {

using namespace hex;

namespace {

constexpr QRectF kBoard(10, 4, 780, 430);
constexpr QColor kSwapped(0x5B, 0x55, 0xB8);

}  // namespace

Verdict OpeningsFigure::mapVerdict() const {
  // These counts run up as the moves are proved.
  const std::size_t winning = proved_.winningMoves().size();
  Verdict verdict{
      game_.swapRule ? tr("White wins")
                     : tr("%1 of %2 openings win").arg(winning).arg(game_.side * game_.side),
      Tone::Neutral,
      game_.swapRule ? tr("Who wins now?") : tr("Which openings win?"),
      {{game_.swapRule ? tr("White swaps") : tr("Winning"), grouped(winning), fact::kWinningMoves},
       {game_.swapRule ? tr("White replies") : tr("Losing"),
        grouped(proved_.moves.size() - winning), fact::kLosingMoves}},
      tr("Proved just now, by search.")};
  if (!analysis().isComplete()) {
    verdict.headline = tr("Proving…");
    verdict.rows.push_back({tr("Still open"), grouped(proved_.movesOpen()), kNoAnswer});
    verdict.basis = tr("%1 positions so far.").arg(grouped(proved_.nodes));
    if (game_.side == kLargestSolvedHere) verdict.basis += tr(" This board takes some minutes.");
  }
  return verdict;
}

Verdict OpeningsFigure::verdict(const View& view) const {
  if (game_.moves.empty() && kHideMarks.of(view))
    return {tr("Your first move"), Tone::Neutral, tr("Your first move"), {}, {}};
  if (game_.moves.empty()) return mapVerdict();
  Verdict verdict{tr("Thinking…"),
                  Tone::Neutral,
                  tr("Can you win?"),
                  {{tr("Last move"), nameOf(game_.moves.back()), fact::kLastMove}},
                  {}};
  if (analysis().awaitsReply()) {
    if (game_.side == kLargestSolvedHere)
      verdict.basis = tr("On this board, the first perfect replies are slow.");
    return verdict;
  }
  if (analysis().winner() != Colour::Empty) {
    verdict.headline =
        analysis().winner() == Colour::Black ? tr("You have won") : tr("White has won");
    verdict.tone = analysis().winner() == Colour::Black ? Tone::Good : Tone::Bad;
  } else if (kHideMarks.of(view)) {
    verdict.headline = tr("Your move");
  } else if (proved_.solution) {
    verdict.headline = proved_.solution->move ? tr("You can win") : tr("White will win");
    verdict.basis = tr("Proved just now, by search.");
    if (const Facts facts = proved_.facts(); facts[fact::kWinningMoves].isKnown())
      verdict.rows.push_back(rowOf(tr("Winning moves"), facts[fact::kWinningMoves]));
  }
  return verdict;
}

Caption OpeningsFigure::caption(const View& view, const std::optional<Target>&) const {
  if (!game_.moves.empty() && game_.moves.back().kind == Move::Kind::SwapPieces)
    return tr("White has swapped: your stone is now White's, mirrored in the long diagonal.");
  if (!game_.moves.empty() && analysis().winner() != Colour::Empty)
    return {{}, tr("Take back a move, or start again.")};
  if (!game_.moves.empty())
    return tr("You are Black, and join top to bottom. White plays perfectly.");
  const QString advice = tr("Click an opening, to play it out against perfect play.");
  if (view.hides(fact::kWinningMoves) || kHideMarks.of(view))
    return {tr("Black moves first."), advice};
  if (game_.swapRule)
    return tr(
        "White takes over any opening that wins, and answers any that loses. So the opener's best "
        "hope is a move that is hard to judge.");
  return {tr("A tick is a first move with which Black wins against any defence."), advice};
}

void OpeningsFigure::paintWorld(QPainter& painter, const Frame& frame) const {
  const Board& stones = proved_.position.board;
  const bool marks = frame.view.shows(fact::kWinningMoves) && !kHideMarks.of(frame.view);
  PlacedBoard(stones.size(), kBoard).paint(painter, frame.style, [&](BoardPainter& board) {
    board.emptyCells(stones);
    if (marks) paintVerdicts(painter, board, proved_.moves);
    for (const Cell cell : marks&& showsSwaps() ? proved_.winningMoves() : std::vector<Cell>()) {
      board.cell(cell, kSwapped, true);
      board.label(cell, "⇄", {22, Qt::white, QFont::DemiBold});
    }
    board.coordinates();
    board.stones(stones, true);
    if (!game_.moves.empty() && game_.moves.back().kind == Move::Kind::Stone)
      board.lastMove(game_.moves.back().cell);
    if (const auto cell = cellIn(frame.hover, stones.size())) board.outline(*cell, pointerColour());
  });
  if (frame.showsLegend && marks && analysis().winner() == Colour::Empty)
    paintKey(painter, frame.style);
}

void OpeningsFigure::paintKey(QPainter& painter, const Style& style) const {
  std::vector<KeyItem> items{
      {showsSwaps() ? kSwapped : verdictColour(true),
       showsSwaps() ? tr("White swaps, and wins") : tr("Black wins")},
      {verdictColour(false), showsSwaps() ? tr("White replies, and wins") : tr("White wins")}};
  if (!analysis().isComplete())
    items.push_back({stoneColour(Colour::Empty, style), tr("not yet proved")});
  drawKey(painter, {kSheet.center().x(), 458}, items, style);
}

std::vector<Spot> OpeningsFigure::spots(const View&) const {
  return PlacedBoard(proved_.position.board.size(), kBoard).spots();
}

}  // namespace triptych::ui
