#include "ui/hex/play/play_figure.h"

#include <QDeadlineTimer>

#include "core/hex/board/chains.h"
#include "core/hex/records/annotations.h"
#include "ui/hex/names.h"
#include "ui/kit/paint/numbers.h"

namespace triptych::ui {

using namespace hex;

namespace {

QString resistanceText(double resistance) {
  return std::isinf(resistance) ? "∞" : QString::number(resistance, 'f', 3);
}

}  // namespace

PlayFigure::PlayFigure(PlayState state, const PlayFigure* previous)
    : state_(std::move(state)),
      line_(state_.game.lineTo(state_.end)),
      tree_(state_.game),
      opponent_(previous ? previous->opponent_ : std::make_shared<SharedWork<Opponent>>()) {
  const auto goesOnAt = [&](std::optional<int> node) {
    return node && state_.game.winnerAt(*node) == Colour::Empty;
  };
  if (goesOnAt(state_.thinksAt) && state_.isPlayable()) prepareToThink(previous);
  if (goesOnAt(state_.solvesAt) && isSolvable(state_.game.size)) prepareToSolve(previous);
}

void PlayFigure::prepareToThink(const PlayFigure* previous) {
  const auto question = [](const PlayState& s) {
    return std::tuple(s.game.positionAt(*s.thinksAt), s.level, s.swapRule, s.seed, s.thinksAt,
                      s.isComputer);
  };
  isThinking_ = previous == nullptr || previous->isThinking_ || !previous->thought_ ||
                question(previous->state_) != question(state_);
  if (!isThinking_) thought_ = previous->thought_;
}

void PlayFigure::prepareToSolve(const PlayFigure* previous) {
  const Position position = state_.game.positionAt(*state_.solvesAt);
  const bool isSame =
      previous != nullptr && previous->proved_ && previous->proved_->position == position;
  reasons_ = isSame ? previous->reasons_ : std::make_shared<Reasons>(position);
  proved_ = isSame ? *previous->proved_ : RunningSolution{position};
  proved_->isOver = proved_->movesOpen() == 0 || proved_->nodes >= state_.mostToSolve;
}

bool PlayFigure::maySwapAt(int node) const {
  return state_.swapRule && state_.game.nodes[node].move.kind == Move::Kind::Stone &&
         canSwap(state_.game.positionAt(node));
}

bool PlayFigure::isBeforeSwapAt(int node) const {
  return maySwapAt(node) || (state_.swapRule && isSwappableOpening(state_.game.positionAt(node)));
}

void PlayFigure::compute(const std::stop_token& stop, const Publish& publish) const {
  PlayFigure latest(state_, this);
  if (latest.isThinking_) latest.think(stop, publish);
  if (!proved_ || proved_->isOver || stop.stop_requested()) return;
  proved_->run(state_.mostToSolve, stop, [&](const RunningSolution& further) {
    latest.proved_ = further;
    publish(std::make_shared<PlayFigure>(latest));
  });
}

void PlayFigure::think(const std::stop_token& stop, const Publish& publish) {
  const int node = *state_.thinksAt;
  const Position position = state_.game.positionAt(node);
  const auto show = [&](const Thought& thought) {
    thought_ = std::make_shared<Thought>(thought);
    if (!stop.stop_requested()) publish(std::make_shared<PlayFigure>(*this));
  };
  // A hint for a person is always searched for, whatever the opponent's level.
  const int level =
      state_.computerPlays(position.toMove) ? state_.level : std::max(state_.level, 2);
  const bool isTop = level + 1 == std::ssize(PlayState::kPlayouts);
  const auto opponent = opponent_->takeTurn(stop);
  if (!opponent) return;
  QDeadlineTimer due(0);
  const Thought thought =
      opponent->choose(position, isBeforeSwapAt(node),
                       {PlayState::kPlayouts[level], 1, RandomSequence(state_.seed)[node],
                        isTop ? PlayState::kGuidedPositions : 0},
                       [&](const Thought& soFar) {
                         if (due.hasExpired()) {
                           show(soFar);
                           due.setRemainingTime(120);
                         }
                         return !stop.stop_requested();
                       });
  isThinking_ = false;
  show(thought);
}

Steps PlayFigure::steps(const View&) const {
  const int count = static_cast<int>(line_.size()) - 1;
  return {count, 2, evenStops(count, 5), true};
}

Verdict PlayFigure::verdict(const View& view) const {
  const int node = nodeAt(view);
  const Position position = positionAt(view);
  const Colour winner = state_.game.winnerAt(node);
  const bool thinks = isThinking_ && state_.thinksAt == node;
  Verdict verdict{
      (thinks ? tr("Thinking for %1…") : tr("%1 to move")).arg(playerName(position.toMove)),
      Tone::Neutral,
      tr("What would you play?"),
      {},
      {}};
  for (const Colour colour : {Colour::Black, Colour::White}) {
    const QString name = QString::fromStdString(playerAt(state_.game, node, colour)).simplified();
    if (!name.isEmpty())
      verdict.facts.push_back(
          {playerName(colour), name.size() > 24 ? name.left(24) + "…" : name, false});
  }
  if (const Move& last = state_.game.nodes[node].move; last.kind != Move::Kind::None)
    verdict.facts.push_back({tr("Last move"), nameOf(last), false});
  addOutcome(verdict, node);
  if (kNetwork.of(view) != Colour::Empty) {
    const auto& [at, black, white] = networksAt(view);
    verdict.facts.insert(verdict.facts.end(),
                         {{tr("Black's resistance"), resistanceText(black.resistance)},
                          {tr("White's resistance"), resistanceText(white.resistance)}});
    if (winner == Colour::Empty)
      verdict.facts.push_back(
          {tr("Strongest current"),
           nameOf({Move::Kind::Stone, {}, *shannonsMove(position.board, black, white)})});
  }
  if (const Thought* hint = hintsAt(view)) {
    verdict.facts.push_back({tr("The search's move"), nameOf(hint->move)});
    if (hint->playouts > 0)
      verdict.basis = tr("Sampled, from %1 playouts.").arg(grouped(hint->playouts));
    if (hint->positions > 0)
      verdict.basis = tr("Estimated, from %1 positions.").arg(grouped(hint->positions));
    if (hint->winner != Colour::Empty)
      verdict.basis = tr("Proved: %1 can force a win.").arg(playerName(hint->winner));
  }
  if (kSolving.of(view) != Solving::Off && proved_ && state_.solvesAt == node) addSolution(verdict);
  return verdict;
}

void PlayFigure::addOutcome(Verdict& verdict, int node) const {
  if (const Colour winner = state_.game.winnerAt(node); winner != Colour::Empty) {
    const Chain chain = shortestChain(state_.game.positionAt(node).board, winner);
    verdict.headline = tr("%1 wins").arg(playerName(winner));
    verdict.basis = chain.empty() ? tr("%1 has given up.").arg(playerName(opposite(winner)))
                                  : tr("By a chain of length %1.").arg(chain.size());
  } else if (const auto result = resultAt(state_.game, node)) {
    // In the order of Result::Cause.
    const std::array headlines{tr("%1 won"), tr("%1 won by resignation"), tr("%1 won on time"),
                               tr("%1 won by forfeit")};
    verdict.headline = headlines[static_cast<int>(result->cause)].arg(playerName(result->winner));
    verdict.basis = tr("Quoted from the record.");
  }
}

void PlayFigure::addSolution(Verdict& verdict) const {
  const QString effort = grouped(proved_->nodes);
  verdict.question = tr("Who can force a win?");
  verdict.facts.push_back({tr("To move"), playerName(proved_->position.toMove), false});
  verdict.headline = proved_->isOver ? tr("Not solved") : tr("Solving…");
  verdict.basis = proved_->isOver ? tr("Stopped after %1 positions.").arg(effort)
                                  : tr("%1 positions so far.").arg(effort);
  if (solution() == nullptr) return;
  verdict.headline =
      (isBeforeSwapAt(*state_.solvesAt) ? tr("Without a swap, %1 wins") : tr("%1 can force a win"))
          .arg(playerName(solution()->winner));
  const std::size_t open = proved_->movesOpen();
  // The move that came with the proof may not have had its own turn yet.
  const std::size_t winning =
      std::max<std::size_t>(proved_->winningMoves().size(), solution()->move ? 1 : 0);
  verdict.facts.push_back({tr("Winning moves"), open == 0 || !solution()->move
                                                    ? grouped(winning)
                                                    : tr("%1 or more").arg(winning)});
  if (open == 0) verdict.basis = tr("Proved just now, by search.");
}

Solving PlayFigure::solvingAt(const View& view) const {
  return proved_ && state_.solvesAt == nodeAt(view) && !view.answersHidden ? kSolving.of(view)
                                                                           : Solving::Off;
}

QString PlayFigure::overlayCaption(const View& view) const {
  if (solvingAt(view) == Solving::Reasons) return reasons_->caption(solution());
  if (solvingAt(view) == Solving::Moves)
    return tr("A tick is a move with which %1 wins against any defence, and a cross is one that "
              "loses to the best.")
        .arg(playerName(proved_->position.toMove));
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
  const QString comment = QString::fromStdString(state_.game.nodes[node].comment).simplified();
  if (view.answersHidden) return tr("Black joins top to bottom, and White left to right.");
  if (kPlayTab.of(view) == PlayTab::Setup)
    return {{}, tr("A click or a drag places stones. The right button places the other colour.")};
  if (!comment.isEmpty())
    return comment.size() > 170 ? comment.left(150) + tr("… (more under Record)") : comment;
  if (QString overlay = overlayCaption(view); !overlay.isEmpty()) return overlay;
  if (!state_.isPlayable())
    return tr("Boards larger than %1×%1 are for viewing.").arg(kLargestPlayedBoard);
  if (state_.game.winnerAt(node) != Colour::Empty)
    return {{}, tr("Step back and play another move to make a variation.")};
  if (kSolving.of(view) != Solving::Off && proved_)
    return {{},
            tr("The proof belongs to another position. Choose Moves or Reasons again to solve this "
               "one.")};
  if (const Move& last = state_.game.nodes[node].move; last.kind == Move::Kind::SwapPieces)
    return tr("%1 has swapped: every stone has changed colour, and is mirrored in the long "
              "diagonal.")
        .arg(playerName(last.colour));
  if (const Move& last = state_.game.nodes[node].move; last.kind == Move::Kind::SwapSides)
    return tr("The players have swapped colours. The stones stay, and it is still %1's turn.")
        .arg(playerName(last.colour));
  if (resultAt(state_.game, node))
    return {tr("The recorded game ends here."), tr("Click a cell to play on.")};
  if (state_.computerPlays(positionAt(view).toMove))
    return {
        {},
        isThinking_ ? QString() : tr("It is the computer's turn. Press Move now, or play for it.")};
  if (maySwapAt(node))
    return {{}, tr("You may take over that stone with Swap, or reply as usual.")};
  return {tr("Black joins top to bottom, and White left to right."),
          tr("Click a cell, or type its name and press Enter.")};
}

const PlayFigure::Networks& PlayFigure::networksAt(const View& view) const {
  if (!networks_ || networks_->node != nodeAt(view)) {
    const Board board = positionAt(view).board;
    networks_ = std::make_shared<Networks>(Networks{
        nodeAt(view), solveNetwork(board, Colour::Black), solveNetwork(board, Colour::White)});
  }
  return *networks_;
}

const Thought* PlayFigure::hintsAt(const View& view) const {
  return kShowHints.of(view) && state_.thinksAt == nodeAt(view) ? thought_.get() : nullptr;
}

}  // namespace triptych::ui
