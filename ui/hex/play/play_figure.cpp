#include "ui/hex/play/play_figure.h"

#include <QDeadlineTimer>

#include "core/hex/board/chains.h"
#include "core/hex/records/annotations.h"
#include "ui/hex/cells.h"
#include "ui/hex/play/board_overlays.h"
#include "ui/hex/verdict_marks.h"
#include "ui/kit/paint/drawing.h"
#include "ui/kit/paint/numbers.h"
#include "ui/kit/paint/raster.h"

namespace triptych::ui {

using namespace hex;

namespace {

constexpr double kKeyHeight = 30;

QTransform turnOf(const View& view) {
  return QTransform().rotate(kDiamond.of(view) ? -30 : 0);
}

Row resistanceRow(const QString& label, const Facts& facts, FactKey<Estimate> key) {
  const auto resistance = facts.get(key);
  return {label, resistance ? QString::number(resistance->value, 'f', 3) : "∞", key};
}

}  // namespace

Parts PlayFigure::needs(const View& view) const {
  return partsWhere({{PlayAnalysis::kThought, true},
                     {PlayAnalysis::kProof, kSolving.of(view) != Solving::Off},
                     {PlayAnalysis::kReview, kPlayTab.of(view) == PlayTab::Review}});
}

Steps PlayFigure::steps(const View&) const {
  return {
      .count = lastStep(), .perSecond = 2, .stops = evenStops(lastStep(), 5), .followsEnd = true};
}

Verdict PlayFigure::verdict(const View& view) const {
  const int node = nodeAt(view);
  const Facts facts = positionFacts(state().game, node);
  const bool thinks = analysis().isThinking && state().thinksAt == node;
  Verdict verdict{
      (thinks ? tr("Thinking for %1…") : tr("%1 to move")).arg(playerName(facts.at(fact::kToMove))),
      Tone::Neutral,
      tr("What would you play?"),
      {},
      {}};
  for (const Colour colour : {Colour::Black, Colour::White}) {
    const QString name = QString::fromStdString(playerAt(state().game, node, colour)).simplified();
    if (!name.isEmpty())
      verdict.rows.push_back(
          {playerName(colour), name.size() > 24 ? name.left(24) + "…" : name, kNoAnswer});
  }
  if (const Move& last = state().game.nodes[node].move; last.kind != Move::Kind::None)
    verdict.rows.push_back({tr("Last move"), nameOf(last), fact::kLastMove});
  addOutcome(verdict, facts, node);
  if (!thinks) addressThePerson(verdict, node);
  if (kNetwork.of(view) != Colour::Empty) {
    const Facts network = networksAt(view).facts();
    verdict.rows.push_back(
        resistanceRow(tr("Black's resistance"), network, fact::kBlackResistance));
    verdict.rows.push_back(
        resistanceRow(tr("White's resistance"), network, fact::kWhiteResistance));
    if (state().game.winnerAt(node) == Colour::Empty)
      verdict.rows.push_back(rowOf(tr("Strongest current"), network[fact::kStrongestCurrent]));
  }
  if (const Thought* hint = hintsAt(view)) {
    verdict.rows.push_back({tr("The search's move"), nameOf(hint->move), fact::kSuggestedMove});
    if (hint->positions > 0)
      verdict.basis = tr("Estimated, from %1 positions.").arg(grouped(hint->positions));
    if (hint->winner != Colour::Empty)
      verdict.basis = tr("Proved: %1 can force a win.").arg(playerName(hint->winner));
  }
  if (kSolving.of(view) != Solving::Off && analysis().proved && state().solvesAt == node)
    addSolution(verdict);
  if (const Review* review = reviewIn(view))
    addReview(verdict, *review, view.stepWithin(lastStep()));
  return verdict;
}

void PlayFigure::addOutcome(Verdict& verdict, const Facts& facts, int node) const {
  if (const auto winner = facts.get(fact::kWinner)) {
    verdict.headline = tr("%1 wins").arg(playerName(*winner));
    verdict.basis = tr("By a chain of length %1.").arg(facts.at(fact::kChainLength));
  } else if (const auto loser = facts.get(fact::kGaveUp)) {
    verdict.headline = tr("%1 wins").arg(playerName(opposite(parseColour(*loser))));
    verdict.basis = tr("%1 has given up.").arg(playerName(*loser));
  } else if (const auto result = resultAt(state().game, node)) {
    // In the order of Result::Cause.
    const std::array headlines{tr("%1 won"), tr("%1 won by resignation"), tr("%1 won on time"),
                               tr("%1 won by forfeit")};
    verdict.headline = headlines[static_cast<int>(result->cause)].arg(playerName(result->winner));
    verdict.basis = tr("Quoted from the record.");
  }
}

void PlayFigure::addressThePerson(Verdict& verdict, int node) const {
  const std::optional<Colour> person = state().person();
  if (!person || !state().isPlayable()) return;
  if (const Colour winner = state().game.winnerAt(node); winner != Colour::Empty) {
    verdict.headline = winner == person ? tr("You won") : tr("The computer won");
    verdict.tone = winner == person ? Tone::Good : Tone::Bad;
  } else if (state().game.positionAt(node).toMove == person && !resultAt(state().game, node)) {
    verdict.headline = tr("Your move, as %1").arg(playerName(*person));
  }
}

const Review* PlayFigure::reviewIn(const View& view) const {
  return kPlayTab.of(view) == PlayTab::Review && view.shows(fact::kSuggestedMove)
             ? analysis().review.get()
             : nullptr;
}

void PlayFigure::addReview(Verdict& verdict, const Review& review, int step) const {
  const Assessment& now = review.after(step);
  if (now.searched == 0 || !now.best) return;
  if (now.winner != Colour::Empty) {
    verdict.headline = tr("%1 can force a win").arg(playerName(now.winner));
    verdict.basis = tr("Proved, without the swap rule.");
  } else {
    verdict.headline =
        tr("%1's chance is %2%")
            .arg(playerName(now.chance() >= 0.5 ? Colour::Black : Colour::White))
            .arg(std::min(99, qRound(100 * std::max(now.chance(), 1 - now.chance()))));
    verdict.basis = analysis().isReviewed || !isSolvable(state().game.size)
                        ? tr("An estimate, without the swap rule.")
                        : tr("An estimate. Proofs are still being tried.");
  }
  verdict.tone = Tone::Neutral;
  const Colour toMove = review.toMoveAfter(step);
  verdict.rows.insert(verdict.rows.begin(), {tr("%1's next move could be").arg(playerName(toMove)),
                                             nameOf(*now.best), fact::kSuggestedMove});
}

Caption PlayFigure::reviewCaption(const View& view) const {
  if (!state().isPlayable())
    return tr("A review takes boards up to %1×%1.").arg(kLargestPlayedBoard);
  if (lastStep() == 0)
    return {{}, tr("Play a game, or open one under Record. Its chart then appears here.")};
  const Review* review = reviewIn(view);
  const int step = view.stepWithin(lastStep());
  if (review == nullptr || step == 0 || review->faultOf(step) == Review::Fault::None)
    return {tr("The line is Black's chance after each move. It is dotted between an estimate and a "
               "proof."),
            tr("Click it to go there.")};
  const Move& move = state().game.nodes[nodeAt(view)].move;
  const QString words =
      review->faultOf(step) == Review::Fault::Proved
          ? tr("%1 threw away a win with %2. The move %3, with the tick, would have kept it.")
          : tr("%1 probably went wrong with %2. The search prefers %3, which is outlined.");
  return {words.arg(playerName(move.colour), nameOf(move), nameOf(*review->after(step - 1).best)),
          tr("Press Retry to play on from before it.")};
}

void PlayFigure::addSolution(Verdict& verdict) const {
  const QString effort = grouped(analysis().proved->nodes);
  verdict.question = tr("Who can force a win?");
  verdict.rows.push_back(
      {tr("To move"), playerName(analysis().proved->position.toMove), fact::kToMove});
  verdict.headline = analysis().proved->isOver ? tr("Not solved") : tr("Solving…");
  verdict.basis = analysis().proved->isOver ? tr("Stopped after %1 positions.").arg(effort)
                                            : tr("%1 positions so far.").arg(effort);
  if (solution() == nullptr) return;
  verdict.headline = (state().isBeforeSwapAt(*state().solvesAt) ? tr("Without a swap, %1 wins")
                                                                : tr("%1 can force a win"))
                         .arg(playerName(solution()->winner));
  const std::size_t open = analysis().proved->movesOpen();
  // The move that came with the proof may not have had its own turn yet.
  const std::size_t winning =
      std::max<std::size_t>(analysis().proved->winningMoves().size(), solution()->move ? 1 : 0);
  verdict.rows.push_back(
      {tr("Winning moves"),
       open == 0 || !solution()->move ? grouped(winning) : tr("%1 or more").arg(winning),
       fact::kWinningMoves});
  if (open == 0) verdict.basis = tr("Proved just now, by search.");
}

Solving PlayFigure::solvingAt(const View& view) const {
  return analysis().proved && state().solvesAt == nodeAt(view) && view.shows(fact::kProvedWinner)
             ? kSolving.of(view)
             : Solving::Off;
}

QString PlayFigure::overlayCaption(const View& view) const {
  if (solvingAt(view) == Solving::Reasons) return reasons().caption(solution());
  if (solvingAt(view) == Solving::Moves)
    return tr("A tick is a move with which %1 wins against any defence, and a cross is one that "
              "loses to the best.")
        .arg(playerName(analysis().proved->position.toMove));
  if (kNetwork.of(view) != Colour::Empty)
    return tr("Current flows between %1's sides, freely through %1's stones and not at all through "
              "the other's. Shading is potential, width is current, and the outline is its move.")
        .arg(playerName(kNetwork.of(view)));
  if (const Thought* hint = hintsAt(view); hint != nullptr && !hint->opinions.empty())
    return tr(
        "A larger disc is a move that the search tried more often. Its number is the chance, in a "
        "hundred, that the search gives it.");
  return {};
}

Caption PlayFigure::caption(const View& view, const std::optional<Target>&) const {
  const int node = nodeAt(view);
  const QString comment = QString::fromStdString(state().game.nodes[node].comment).simplified();
  if (view.hides(fact::kSuggestedMove))
    return tr("Black joins top to bottom, and White left to right.");
  if (kPlayTab.of(view) == PlayTab::Setup)
    return {{},
            tr("A click or a drag places stones. The right mouse button places the other colour.")};
  if (kPlayTab.of(view) == PlayTab::Review) return reviewCaption(view);
  if (!comment.isEmpty())
    return comment.size() > 170 ? comment.left(150) + tr("… (more under Record)") : comment;
  if (QString overlay = overlayCaption(view); !overlay.isEmpty()) return overlay;
  if (!state().isPlayable())
    return tr("Boards larger than %1×%1 are for viewing.").arg(kLargestPlayedBoard);
  if (state().game.winnerAt(node) != Colour::Empty)
    return {
        {},
        state().isPerfect ? QString() : tr("Step back and play another move to make a variation.")};
  if (kSolving.of(view) != Solving::Off && analysis().proved)
    return {{},
            tr("The proof belongs to another position. Ask again under Analyse to solve this "
               "one.")};
  if (const Move& last = state().game.nodes[node].move; last.kind == Move::Kind::SwapPieces)
    return tr("%1 has swapped: every stone has changed colour, and is mirrored in the long "
              "diagonal.")
        .arg(playerName(last.colour));
  if (const Move& last = state().game.nodes[node].move; last.kind == Move::Kind::SwapSides)
    return tr("The players have swapped colours. The stones stay, and it is still %1's turn.")
        .arg(playerName(last.colour));
  if (resultAt(state().game, node))
    return {tr("The recorded game ends here."), tr("Click a cell to play on.")};
  if (state().computerPlays(positionAt(view).toMove))
    return {{},
            analysis().isThinking || state().isPerfect
                ? QString()
                : tr("It is the computer's turn. Ask it to move, or play for it.")};
  if (state().maySwapAt(node))
    return {{}, tr("You may take over that stone with Swap, or reply as usual.")};
  return {tr("Black joins top to bottom, and White left to right."),
          tr("Click a cell, or type its name, such as e5, and press Enter.")};
}

const Networks& PlayFigure::networksAt(const View& view) const {
  if (!networks_ || networks_->first != nodeAt(view))
    networks_.emplace(nodeAt(view), Networks(positionAt(view).board));
  return networks_->second;
}

const Thought* PlayFigure::hintsAt(const View& view) const {
  return kShowHints.of(view) && state().thinksAt == nodeAt(view) ? analysis().thought.get()
                                                                 : nullptr;
}

Layout PlayFigure::layout(QSizeF frame, const View& view) const {
  const auto [columns, rows] = state().game.size;
  const QPolygonF corners{{centreOf({-1, -1}), centreOf({columns, -1}), centreOf({columns, rows}),
                           centreOf({-1, rows})}};
  const QRectF bounds = turnOf(view).map(corners).boundingRect();
  const double margin = std::max(26.0, (260 - bounds.height()) / 2);
  const double top = kSolving.of(view) == Solving::Reasons ? kKeyHeight : 0;
  return {bounds.adjusted(-8, -margin, 8, margin),
          {0, top, frame.width(), footArea(frame, view).top() - top}};
}

void PlayFigure::paintWorld(QPainter& painter, const Frame& frame) const {
  const Size size = state().game.size;
  paintCached(painter, frame, "position", nodeAt(frame.view), frame.projection.visible(),
              [&](QPainter& layer) {
                layer.setTransform(turnOf(frame.view), true);
                BoardPainter board = BoardPainter::inDetail(layer, frame.style, size,
                                                            kDiamond.of(frame.view) ? 30 : 0);
                paintPosition(layer, board, frame);
              });
  painter.setTransform(turnOf(frame.view), true);
  if (const auto cell = cellIn(frame.hover, size))
    BoardPainter::inDetail(painter, frame.style, size).outline(*cell, pointerColour());
}

void PlayFigure::paintOverlay(QPainter& painter, const Frame& frame) const {
  if (frame.showsLegend && solvingAt(frame.view) == Solving::Reasons)
    drawKey(painter, {frame.size.width() / 2, kKeyHeight / 2},
            reasons().key(solution(), frame.style), frame.style);
  if (const Review* review = reviewIn(frame.view); review != nullptr && lastStep() > 0)
    ReviewChart(*review, footArea(frame.size, frame.view))
        .paint(painter, frame.view.stepWithin(lastStep()), frame.style);
  if (state().game.nodes.size() > 1 && kPlayTab.of(frame.view) != PlayTab::Review)
    tree_.paint(painter, footArea(frame.size, frame.view), state().game, nodeAt(frame.view), frame);
}

std::optional<Target> PlayFigure::hitTest(QPointF point, const Frame& frame) const {
  if (point.y() > footArea(frame.size, frame.view).top()) {
    if (const Review* review = reviewIn(frame.view))
      return kGameNodeTarget(
          analysis().line[ReviewChart(*review, footArea(frame.size, frame.view)).stepAt(point)]);
    for (const Spot& spot : tree_.spots(footArea(frame.size, frame.view), nodeAt(frame.view)))
      if (spot.area.contains(point)) return spot.target;
    return std::nullopt;
  }
  const Cell cell = cellAt(turnOf(frame.view).inverted().map(frame.projection.toWorld(point)));
  return targetOf(cell, state().game.size);
}

std::vector<Handle> PlayFigure::handles(const Frame& frame, const std::optional<Target>&) const {
  const Size size = state().game.size;
  const QTransform turn = turnOf(frame.view);
  std::vector<Handle> all(size.cells());
  for (int index = 0; index < size.cells(); ++index)
    all[index] = {kCellTarget(index), turn.map(centreOf(size.cellAt(index)))};
  return all;
}

void PlayFigure::paintBetterMove(QPainter& painter, BoardPainter& board, const Review& review,
                                 const View& view) const {
  const int step = view.stepWithin(lastStep());
  if (step == 0 || review.faultOf(step) == Review::Fault::None) return;
  const Cell better = *review.after(step - 1).best;
  if (review.faultOf(step) == Review::Fault::Proved)
    paintVerdicts(painter, board, {{better, true}}, kDiamond.of(view) ? 30 : 0);
  board.outline(better, verdictColour(true));
}

void PlayFigure::paintPosition(QPainter& painter, BoardPainter& board, const Frame& frame) const {
  const Style& style = frame.style;
  const Board stones = positionAt(frame.view).board;

  const Networks* networks =
      frame.view.shows(fact::kStrongestCurrent) && kNetwork.of(frame.view) != Colour::Empty
          ? &networksAt(frame.view)
          : nullptr;
  const Network* network = nullptr;
  if (networks)
    network = kNetwork.of(frame.view) == Colour::Black ? &networks->black : &networks->white;

  board.cells([&](Cell cell) {
    if (!stones.size().contains(cell)) return cellColour(stones, cell, style);
    return network && network->potentials[cell] >= 0
               ? mix(QColor(0x8FB8E8), QColor(0xFFEBA8), network->potentials[cell])
               : stoneColour(Colour::Empty, style);
  });

  if (solvingAt(frame.view) == Solving::Moves)
    paintVerdicts(painter, board, analysis().proved->moves, kDiamond.of(frame.view) ? 30 : 0);
  if (solvingAt(frame.view) == Solving::Reasons) reasons().paint(painter, board, solution(), style);
  if (const Review* review = reviewIn(frame.view))
    paintBetterMove(painter, board, *review, frame.view);
  if (network) paintCurrents(painter, *network, stones.size());
  board.coordinates();
  board.stones(stones, frame.view.shows(fact::kWinner));
  if (networks && networks->strongestCurrent)
    board.outline(*networks->strongestCurrent, QColor(0x1D2230));
  if (const Thought* hint = hintsAt(frame.view);
      hint != nullptr && frame.view.shows(fact::kSuggestedMove))
    paintHints(painter, board, *hint);
  // Like its comment, a record's marks may point at the answer.
  paintAnnotations(
      painter, board, stones,
      {.moves = {state().game, analysis().line, frame.view.stepWithin(lastStep())},
       .showsNumbers = kShowNumbers.of(frame.view),
       .marks = frame.view.hides(fact::kSuggestedMove) ? std::vector<Mark>()
                                                       : marksAt(state().game, nodeAt(frame.view))},
      style);
}

}  // namespace triptych::ui
