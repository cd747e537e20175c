#include "ui/hex/play/play_figure.h"

#include <QDeadlineTimer>

#include "core/hex/chains.h"
#include "core/hex/records/sgf.h"
#include "ui/kit/numbers.h"

namespace triptych::ui {

using namespace hex;

namespace {

QString resistanceText(double resistance) {
  return std::isinf(resistance) ? "∞" : QString::number(resistance, 'f', 3);
}

QString nameOf(const Move& move) {
  return QString::fromStdString(moveName(move));
}

}  // namespace

PlayFigure::PlayFigure(PlayState state, const PlayFigure* previous)
    : state_(std::move(state)), line_(state_.game.lineTo(state_.end)), tree_(state_.game) {
  if (!state_.thinksAt || !state_.isPlayable() || winnerAt(*state_.thinksAt) != Colour::Empty)
    return;
  const auto question = [](const PlayState& s) {
    const Position position = s.game.positionAt(*s.thinksAt);
    return std::tuple(position.board, position.toMove, s.level, s.swapRule, s.seed, s.thinksAt,
                      s.isComputer);
  };
  complete_ = previous != nullptr && previous->complete_ && previous->thought_ &&
              question(previous->state_) == question(state_);
  if (complete_) thought_ = previous->thought_;
}

Colour PlayFigure::winnerAt(int node) const {
  const Move& move = state_.game.nodes[node].move;
  const Colour joined = winnerOf(state_.game.positionAt(node).board);
  return joined == Colour::Empty && move.givesUp() ? opposite(move.colour) : joined;
}

bool PlayFigure::maySwapAt(int node) const {
  return state_.swapRule && state_.game.nodes[node].move.kind == Move::Kind::Stone &&
         canSwap(state_.game.positionAt(node));
}

void PlayFigure::compute(const std::stop_token& stop, const Publish& publish) const {
  const int node = *state_.thinksAt;
  const Position position = state_.game.positionAt(node);
  const auto show = [&](const Thought& thought, bool complete) {
    auto figure = std::make_shared<PlayFigure>(state_, nullptr);
    figure->thought_ = std::make_shared<Thought>(thought);
    figure->complete_ = complete;
    publish(figure);
  };
  // A hint for a person is always searched for, whatever the opponent's level.
  const int level =
      state_.computerPlays(position.toMove) ? state_.level : std::max(state_.level, 2);
  QDeadlineTimer due(0);
  const Thought thought =
      chooseMove(position, maySwapAt(node) || (state_.swapRule && node == 0),
                 {PlayState::kPlayouts[level], 1, RandomSequence(state_.seed)[node]},
                 [&](const Thought& soFar) {
                   if (due.hasExpired()) {
                     show(soFar, false);
                     due.setRemainingTime(120);
                   }
                   return !stop.stop_requested();
                 });
  if (!stop.stop_requested()) show(thought, true);
}

Steps PlayFigure::steps(const View&) const {
  const int count = static_cast<int>(line_.size()) - 1;
  return {count, 2, evenStops(count, 5), true};
}

Verdict PlayFigure::verdict(const View& view) const {
  const int node = nodeAt(view);
  const Position position = positionAt(view);
  const Colour winner = winnerAt(node);
  const bool thinks = !complete_ && state_.thinksAt == node;
  Verdict verdict{
      (thinks ? tr("Thinking for %1…") : tr("%1 to move")).arg(playerName(position.toMove)),
      Tone::Neutral,
      tr("What would you play?"),
      {},
      {}};
  for (const auto& [colour, key] : {std::pair{Colour::Black, "PB"}, {Colour::White, "PW"}}) {
    const QString name =
        QString::fromStdString(propertyText(state_.game.nodes[0].properties, key)).simplified();
    if (!name.isEmpty())
      verdict.facts.push_back(
          {playerName(colour), name.size() > 24 ? name.left(24) + "…" : name, false});
  }
  if (const Move& last = state_.game.nodes[node].move; last.kind != Move::Kind::None)
    verdict.facts.push_back({tr("Last move"), nameOf(last), false});
  if (winner != Colour::Empty) {
    const Chain chain = shortestChain(position.board, winner);
    verdict.headline = tr("%1 wins").arg(playerName(winner));
    verdict.basis = chain.empty() ? tr("%1 has given up.").arg(playerName(opposite(winner)))
                                  : tr("By a chain of %1 cells.").arg(chain.size());
  }
  if (kNetwork.of(view) != Colour::Empty) {
    const auto& [at, black, white] = networksAt(view);
    verdict.facts.insert(verdict.facts.end(),
                         {{tr("Black's resistance"), resistanceText(black.resistance)},
                          {tr("White's resistance"), resistanceText(white.resistance)}});
    if (winner == Colour::Empty)
      verdict.facts.push_back(
          {tr("Shannon's move"),
           nameOf({Move::Kind::Stone, {}, *shannonsMove(position.board, black, white)})});
  }
  if (const Thought* hint = hintsAt(view)) {
    verdict.facts.push_back({tr("The search's move"), nameOf(hint->move)});
    verdict.basis = hint->playouts == 0
                        ? QString()
                        : tr("Sampled, from %1 playouts.").arg(grouped(hint->playouts));
  }
  return verdict;
}

QString PlayFigure::caption(const View& view, const std::optional<Target>&) const {
  const int node = nodeAt(view);
  const QString comment = QString::fromStdString(state_.game.nodes[node].comment).simplified();
  if (view.answersHidden) return tr("Black joins top to bottom, and White left to right.");
  if (!comment.isEmpty())
    return comment.size() > 170 ? comment.left(150) + tr("… (more under Record)") : comment;
  if (kNetwork.of(view) != Colour::Empty)
    return tr("Current flows between %1's sides, freely through %1's stones and not at all through "
              "the other's. Shading is potential, and width is current.")
        .arg(playerName(kNetwork.of(view)));
  if (hintsAt(view))
    return tr(
        "A larger disc is a move that the search tried more often. Its number is how many in a "
        "hundred of those games it won.");
  if (!state_.isPlayable())
    return tr("Boards larger than %1×%1 are for viewing.").arg(kLargestPlayedBoard);
  if (winnerAt(node) != Colour::Empty)
    return tr("Step back and play another move to make a variation.");
  if (state_.computerPlays(positionAt(view).toMove))
    return complete_ ? tr("It is the computer's turn. Press Move now, or play for it.") : QString();
  return maySwapAt(node) ? tr("You may take over that stone with Swap, or reply as usual.")
                         : tr("Black joins top to bottom, and White left to right. Click a cell, "
                              "or type its name.");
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
