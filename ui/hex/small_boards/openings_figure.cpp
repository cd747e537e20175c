#include "ui/hex/small_boards/openings_figure.h"

#include "core/hex/board/chains.h"
#include "core/hex/play/perfect_play.h"
#include "ui/hex/names.h"
#include "ui/hex/verdict_marks.h"
#include "ui/kit/paint/numbers.h"

namespace triptych::ui {

using namespace hex;

namespace {

constexpr QRectF kBoard(10, 4, 780, 430);
constexpr QColor kSwapped(0x5B, 0x55, 0xB8);

}  // namespace

OpeningsFigure::OpeningsFigure(OpeningsState state, const OpeningsFigure* previous)
    : asked_(state),
      game_(std::move(state)),
      proved_{game_.position()},
      map_(previous ? previous->map_ : nullptr) {
  if (previous && previous->isComplete() && previous->asked_ == asked_) {
    *this = *previous;
  } else {
    startOn(game_.position());
  }
}

void OpeningsFigure::startOn(const Position& position) {
  proved_ = map_ && map_->position == position ? *map_ : RunningSolution{position};
  proved_.isOver = proved_.isOver || winner() != Colour::Empty;
}

Colour OpeningsFigure::winner() const {
  return winnerOf(proved_.position.board);
}

// Even a finished game can be swapped, if it took one move.
bool OpeningsFigure::awaitsReply() const {
  return proved_.position.toMove == Colour::White &&
         (winner() == Colour::Empty || (game_.swapRule && game_.moves.size() == 1));
}

void OpeningsFigure::compute(const std::stop_token& stop, const Publish& publish) const {
  OpeningsFigure latest = *this;
  if (awaitsReply()) {
    const auto reply =
        perfectMove(game_.position(), game_.swapRule && game_.moves.size() == 1, stop);
    if (!reply) return;
    latest.game_.moves.push_back(*reply);
    latest.startOn(latest.game_.position());
    publish(std::make_shared<OpeningsFigure>(latest));
  }
  if (latest.isComplete()) return;
  latest.proved_.run(UINT64_MAX, stop, [&](const RunningSolution& further) {
    auto better = std::make_shared<OpeningsFigure>(latest);
    better->proved_ = further;
    if (further.isOver && game_.moves.empty())
      better->map_ = std::make_shared<RunningSolution>(further);
    publish(better);
  });
}

Verdict OpeningsFigure::mapVerdict() const {
  const std::size_t winning = proved_.winningMoves().size();
  Verdict verdict{game_.swapRule
                      ? tr("White wins")
                      : tr("%1 of %2 openings win").arg(winning).arg(game_.side * game_.side),
                  Tone::Neutral,
                  game_.swapRule ? tr("Who wins now?") : tr("Which openings win?"),
                  {{game_.swapRule ? tr("White swaps") : tr("Winning"), grouped(winning)},
                   {game_.swapRule ? tr("White replies") : tr("Losing"),
                    grouped(proved_.moves.size() - winning)}},
                  tr("Proved just now, by search.")};
  if (!isComplete()) {
    verdict.headline = tr("Proving…");
    verdict.facts.push_back({tr("Still open"), grouped(proved_.movesOpen()), false});
    verdict.basis = tr("%1 positions so far.").arg(grouped(proved_.nodes));
  }
  return verdict;
}

Verdict OpeningsFigure::verdict(const View& view) const {
  if (game_.moves.empty()) return mapVerdict();
  Verdict verdict{tr("Thinking…"),
                  Tone::Neutral,
                  tr("Can you win?"),
                  {{tr("Last move"), nameOf(game_.moves.back()), false}},
                  {}};
  if (awaitsReply()) return verdict;
  if (winner() != Colour::Empty) {
    verdict.headline = winner() == Colour::Black ? tr("You have won") : tr("White has won");
    verdict.tone = winner() == Colour::Black ? Tone::Good : Tone::Bad;
  } else if (kHideMarks.of(view)) {
    verdict.headline = tr("Your move");
  } else if (proved_.solution) {
    verdict.headline = proved_.solution->move ? tr("You can win") : tr("White will win");
    verdict.basis = tr("Proved just now, by search.");
    if (isComplete())
      verdict.facts.push_back({tr("Winning moves"), grouped(proved_.winningMoves().size())});
  }
  return verdict;
}

Caption OpeningsFigure::caption(const View& view, const std::optional<Target>&) const {
  if (!game_.moves.empty() && game_.moves.back().kind == Move::Kind::SwapPieces)
    return tr("White has swapped: your stone is now White's, mirrored in the long diagonal.");
  if (!game_.moves.empty() && winner() != Colour::Empty)
    return {{}, tr("Take back a move, or go back to the map.")};
  if (!game_.moves.empty())
    return tr("You are Black, and join top to bottom. White plays perfectly.");
  const QString advice = tr("Click an opening, to play it out against perfect play.");
  if (view.answersHidden || kHideMarks.of(view)) return {tr("Black moves first."), advice};
  if (game_.swapRule)
    return tr(
        "White takes over any opening that wins, and answers any that loses. So the opener's best "
        "hope is a move that is hard to judge.");
  return {tr("A tick is a first move with which Black wins against any defence."), advice};
}

void OpeningsFigure::paintWorld(QPainter& painter, const Frame& frame) const {
  const Board& stones = proved_.position.board;
  const bool marks = !frame.view.answersHidden && !kHideMarks.of(frame.view);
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
    if (const auto index = indexOf(frame.hover, "cell", stones.size().cells()))
      board.outline(stones.size().cellAt(*index), pointerColour());
  });
  if (marks && winner() == Colour::Empty) paintKey(painter, frame.style);
}

void OpeningsFigure::paintKey(QPainter& painter, const Style& style) const {
  std::vector<KeyItem> items{
      {showsSwaps() ? kSwapped : verdictColour(true),
       showsSwaps() ? tr("White swaps, and wins") : tr("Black wins")},
      {verdictColour(false), showsSwaps() ? tr("White replies, and wins") : tr("White wins")}};
  if (!isComplete()) items.push_back({stoneColour(Colour::Empty, style), tr("not yet proved")});
  drawKey(painter, {kSheet.center().x(), 458}, items, style);
}

std::vector<Spot> OpeningsFigure::spots(const View&) const {
  return PlacedBoard(proved_.position.board.size(), kBoard).spots();
}

}  // namespace triptych::ui
