#include "ui/hex/walk/walk_figure.h"

#include "core/hex/board/notation.h"
#include "ui/hex/names.h"
#include "ui/kit/paint/numbers.h"

// What the walk's figure knows and says. Its painting is in walk_painting.cpp.
namespace triptych::ui {

using namespace hex;

namespace {

constexpr int kMostCellsAtOnce = 200 * 200;

QString cellCount(const Chain& chain) {
  return chain.size() == 1 ? WalkFigure::tr("1 cell")
                           : WalkFigure::tr("%1 cells").arg(grouped(chain.size()));
}

}  // namespace

WalkFigure::WalkFigure(BoardState state, const WalkFigure* previous)
    : state_(std::move(state)), complete_(state_.size.cells() <= kMostCellsAtOnce) {
  if (complete_) {
    analysis_ = analyseWalk(state_.board());
  } else if (previous && previous->state_.size == state_.size) {
    analysis_ = previous->analysis_;
  }
}

void WalkFigure::compute(const std::stop_token& stop, const Publish& publish) const {
  auto finished = std::make_shared<WalkFigure>(*this);
  finished->analysis_ = analyseWalk(state_.board(), stop);
  finished->complete_ = true;
  if (finished->analysis_) publish(finished);
}

Steps WalkFigure::steps(const View&) const {
  const int count = analysis_ ? analysis_->walk.length() : 0;
  // A few corners one at a time, to learn the rule; then half the way, and the rest.
  std::vector<int> stops = evenStops(std::min(count, 2), 2);
  for (const int stop : evenStops(count, 2))
    if (stop > 2) stops.push_back(stop);
  return {count, std::max(5.0, count / 30.0), stops, true, count, true};
}

Verdict WalkFigure::verdict(const View& view) const {
  Verdict verdict{tr("Working…"), Tone::Neutral, tr("Who has won?"), {}, {}};
  if (!complete_) return verdict;
  const Walk& walk = analysis_->walk;
  const int step = view.stepWithin(walk.length());
  if (isOut(step)) {
    verdict.headline = tr("%1 wins").arg(playerName(winnerAt(*walk.exit)));
    verdict.facts = {
        {tr("Exit"), walk.exit == Exit::TopRight ? tr("top right") : tr("bottom left")},
        {tr("Edges walked"), grouped(step)},
        {tr("Chain beside the walk"), cellCount(analysis_->alongWalk)},
        {tr("Shortest chain"), cellCount(analysis_->shortest)}};
    verdict.basis = tr("Exact, by walking this board.");
    return verdict;
  }
  const Cell ahead = walk.corners[step].ahead();
  verdict.headline =
      step == walk.length() ? tr("Waiting at %1").arg(nameOf(ahead)) : tr("Where will it leave?");
  verdict.facts = {{tr("Edges walked"), grouped(step)}};
  if (isJoinedAhead(step) && !view.answersHidden) {
    verdict.headline = tr("%1 wins").arg(playerName(*analysis_->joined));
    verdict.facts.push_back({tr("The walk waits at"), nameOf(ahead)});
    verdict.facts.push_back({tr("Shortest chain"), cellCount(analysis_->shortest)});
    verdict.basis = tr("Exact, by a search of this board.");
  }
  return verdict;
}

Caption WalkFigure::caption(const View& view, const std::optional<Target>&) const {
  if (!complete_) return {};
  if (view.answersHidden)
    return tr("Black wants to join top and bottom, White left and right. Can you see a chain?");
  const Walk& walk = analysis_->walk;
  const int step = view.stepWithin(walk.length());
  if (!isOut(step)) return describeCorner(step);
  if (kShowRegions.of(view)) {
    return tr("%1's chain cuts the board in two, with one of %2's sides in each part. A chain "
              "between them would have to cross it, so both cannot win.")
        .arg(playerName(winnerAt(*walk.exit)), playerName(opposite(winnerAt(*walk.exit))));
  }
  if (kShowBoundaries.of(view)) {
    return tr(
        "No corner has a loose end or a fork, so boundaries are loops, or paths between the "
        "board's corners. The walk can neither stick nor circle.");
  }
  return walk.exit == Exit::BottomLeft
             ? tr("The walk leaves at the bottom left. Black cells were on its left all the way, "
                  "so they join the top to the bottom.")
             : tr("The walk leaves at the top right. White cells were on its right all the way, "
                  "so they join the left side to the right.");
}

Layout WalkFigure::layout(QSizeF frame, const View&) const {
  // Small boards keep clear of the magnifier, and do not swell to fill the frame.
  const QRectF bounds = boardBounds(state_.size);
  const double side = std::max(0.03 * bounds.width(), (720 - bounds.width()) / 3);
  const double above = std::max(0.02 * bounds.height(), 14.0);
  return {bounds.adjusted(-side, -above, side, above),
          {{}, frame},
          {},
          std::max(3.0, bounds.width() / 300)};
}

std::optional<Target> WalkFigure::hitTest(QPointF point, const Frame& frame) const {
  const Cell cell = cellAt(frame.projection.toWorld(point));
  if (!state_.size.contains(cell)) return std::nullopt;
  return Target{"cell", state_.size.indexOf(cell)};
}

std::vector<Handle> WalkFigure::handles(const Frame& frame,
                                        const std::optional<Target>& near) const {
  const Size size = state_.size;
  Cell middle = cellAt(frame.projection.visible().center());
  if (const auto index = indexOf(near, "cell", size.cells())) middle = size.cellAt(*index);
  middle = {std::clamp(middle.column, 0, size.columns - 1),
            std::clamp(middle.row, 0, size.rows - 1)};
  // Up and down keep to a column.
  std::vector<Handle> around;
  for (const Cell offset : {Cell{0, 0}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
    const Cell cell = middle + offset;
    if (size.contains(cell)) around.push_back({{"cell", size.indexOf(cell)}, centreOf(cell)});
  }
  return around;
}

bool WalkFigure::isOut(double step) const {
  return analysis_->walk.exit && step >= analysis_->walk.length();
}

bool WalkFigure::isJoinedAhead(double step) const {
  return !analysis_->walk.exit && analysis_->joined && step >= analysis_->walk.length();
}

Caption WalkFigure::describeCorner(int step) const {
  const Cell ahead = analysis_->walk.corners[step].ahead();
  const Colour colour = colourAt(analysis_->board, ahead);
  const QString name = state_.size.contains(ahead) ? nameOf(ahead) : tr("part of a side");
  if (colour == Colour::Empty)
    return {tr("The cell ahead, %1, is empty.").arg(name), tr("Colour it, and the walk goes on.")};
  return (colour == Colour::Black
              ? tr("The cell ahead, %1, is black. To keep black on its left, the walk bears right.")
              : tr("The cell ahead, %1, is white. To keep white on its right, the walk bears "
                   "left."))
      .arg(name);
}

}  // namespace triptych::ui
