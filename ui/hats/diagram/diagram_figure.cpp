#include "ui/hats/diagram/diagram_figure.h"

#include "core/hats/defeats.h"
#include "ui/hats/diagram/diagram_targets.h"
#include "ui/hats/equations.h"
#include "ui/kit/paint/drawing.h"
#include "ui/kit/paint/numbers.h"

namespace triptych::ui {

using namespace hats;

namespace {

constexpr int kMostDefeatsListed = 1'000'000;

QString laps(std::size_t count) {
  return count == 1 ? DiagramFigure::tr("1 lap") : DiagramFigure::tr("%1 laps").arg(count);
}

QString describeLaps(const std::vector<Layer>& layers) {
  const QString lead = DiagramFigure::tr("Three laps, unrolled. ");
  if (!isBalanced(layers))
    return lead + DiagramFigure::tr(
                      "This strategy is unbalanced, so its yellow edges need not run level.");
  if (std::ranges::count(layers.front(), EdgeColour::Yellow) == 0)
    return lead + DiagramFigure::tr(
                      "There are no yellow edges to set level, so the hats keep their order.");
  return lead + DiagramFigure::tr(
                    "Each player's hats are reordered so that the yellow edges run level: u₁, u₂ "
                    "and u₃ name the rows.");
}

}  // namespace

DiagramFigure::DiagramFigure(DiagramState state)
    : state_(std::move(state)),
      facts_(state_.strategy.strategy()),
      hasEquations_(!equationsOf(strategy()).isEmpty()) {
  if (state_.pinned) pinned_.emplace(state_.pinned->strategy());
}

Player DiagramFigure::chosenPlayer(const View& view) const {
  if (const auto edge = facts_.edgeAt(view.selection)) return edge->player;
  return {indexOf(view.selection, "player", strategy().players()).value_or(0)};
}

Steps DiagramFigure::steps(const View& view) const {
  if (const auto path = followedPath(view)) {
    const auto count = static_cast<int>(path->edges.size());
    const int lapCount = (count + strategy().players() - 1) / strategy().players();
    return {count, std::max(2.5, count / 20.0), evenStops(count, lapCount), true, count, true};
  }
  const int count = showsEquations(view) ? 0 : defeatsListed();
  return {
      .count = count, .perSecond = 0.8, .stops = evenStops(std::min(count, 3), 3), .secret = true};
}

Verdict DiagramFigure::verdict(const View& view) const {
  Verdict verdict = facts_.verdict();
  const auto path = followedPath(view);
  if (!path) return verdict;
  QString closes = path->closes ? laps(path->edges.size() / strategy().players()) : tr("never");
  if (view.step < std::ssize(path->edges)) closes = "…";
  verdict.facts = {
      {tr("The path closes after"), closes}, verdict.facts.front(), verdict.facts.back()};
  return verdict;
}

Caption DiagramFigure::caption(const View& view, const std::optional<Target>& hover) const {
  if (const auto place = guessAt(hover)) {
    const Hat guess = strategy().table(place->player).guess(place->left, place->right);
    return {tr("Seeing %1 on her left and %2 on her right, player %3 says %4, so the path %1–%4–%2 "
               "is not admissible.")
                .arg(hatNumber(place->left), hatNumber(place->right))
                .arg(place->player.number())
                .arg(hatNumber(guess)),
            tr("Click to change her guess.")};
  }
  if (const auto path = followedPath(view)) return describe(*path, view);
  if (showsEquations(view) && view.answersHidden)
    return tr("Hats 1, 2, 3 stand for 0, 1, 2. Which equation holds modulo 3?");
  if (showsEquations(view))
    return {describeEquations(strategy(), state_.colouring()),
            tr("Click nodes to change the hats.")};
  if (shownDefeat(view)) {
    const QString which = facts_.defeats > kMostDefeatsListed ? tr("Defeat %1 of the first %2")
                                                              : tr("Defeat %1 of %2");
    return which.arg(grouped(view.stepWithin(defeatsListed())), grouped(defeatsListed())) +
           tr(": an admissible path that closes after one lap. With these hats, every guess is "
              "wrong.");
  }
  if (const auto edge = facts_.edgeAt(view.selection)) return facts_.describe(*edge);
  if (const auto edge = facts_.edgeAt(hover)) return facts_.describe(*edge);
  return describeLayout(view);
}

Layout DiagramFigure::layout(QSizeF frame, const View& view) const {
  const auto shape = geometry(view);
  const double top = showsEquations(view) ? kEquationsHeight : 0;
  Layout layout{
      shape->world(), {0, top, frame.width(), frame.height() - kLegendHeight - top}, shape->home()};
  if (!pinned_) return layout;
  const auto other = makeGeometry(pinned_->layers, view, false);
  layout.world |= other->world().translated(pinnedOffset(view));
  // Two large rings side by side could not be read, so then the pinned one is a scroll away.
  if (pinnedOffset(view).x() > -1800) layout.home |= other->home().translated(pinnedOffset(view));
  for (QRectF* area : {&layout.world, &layout.home}) area->adjust(0, -36, 0, 0);  // For the titles.
  return layout;
}

std::optional<Target> DiagramFigure::hitTest(QPointF point, const Frame& frame) const {
  return targetAt(*geometry(frame.view), frame.projection.toWorld(point),
                  [&](Edge edge) { return !hides(colourOf(facts_.layers, edge)).of(frame.view); });
}

std::vector<Handle> DiagramFigure::handles(const Frame& frame, const std::optional<Target>&) const {
  return handlesOf(*geometry(frame.view));
}

QPointF DiagramFigure::pinnedOffset(const View& view) const {
  const QRectF own = geometry(view)->world();
  const QRectF other = makeGeometry(pinned_->layers, view, false)->world();
  const bool isRound =
      kDiagramShape.of(view) == DiagramShape::Ring || kDiagramShape.of(view) == DiagramShape::Torus;
  return isRound ? QPointF(own.left() - other.right(), own.top() - other.top())
                 : QPointF(0, own.top() - other.bottom() - 30);
}

int DiagramFigure::defeatsListed() const {
  return facts_.defeats > kMostDefeatsListed ? kMostDefeatsListed
                                             : static_cast<int>(facts_.defeats.get_si());
}

std::optional<Colouring> DiagramFigure::shownDefeat(const View& view) const {
  const int step = view.stepWithin(defeatsListed());
  if (step == 0 || view.answersHidden || kFollowPath.of(view) || showsEquations(view))
    return std::nullopt;
  return nthDefeat(strategy(), step - 1);
}

std::optional<ColourPath> DiagramFigure::followedPath(const View& view) const {
  if (!kFollowPath.of(view)) return std::nullopt;
  std::optional<Edge> start = facts_.edgeAt(view.selection);
  for (const EdgeColour colour : {EdgeColour::Yellow, EdgeColour::Red, EdgeColour::Blue}) {
    const Layer& first = facts_.layers.front();
    const auto place = std::ranges::find(first, colour) - first.begin();
    if (!start && place < 9 && !hides(colour).of(view))
      start = Edge::withOrdinal(static_cast<int>(place));
  }
  return followColour(strategy(), facts_.layers, start.value_or(Edge{}));
}

std::optional<GuessPlace> DiagramFigure::guessAt(const std::optional<Target>& target) const {
  const auto ordinal = indexOf(target, "guess", 9 * strategy().players());
  return ordinal ? std::optional(GuessPlace::withOrdinal(*ordinal)) : std::nullopt;
}

Caption DiagramFigure::describe(const ColourPath& path, const View& view) const {
  const Edge start = path.edges.front();
  const auto count = static_cast<int>(path.edges.size());
  const int step = view.answersHidden ? 0 : view.stepWithin(count);
  const int players = strategy().players();
  const QString colour = edgeColourName(colourOf(facts_.layers, start));
  if (step == count && !path.closes)
    return tr("No admissible path of %1 edges leads from this edge back to it.").arg(colour);
  if (step == count && count == players)
    return tr("The %1 path closes after one lap. Its hats defeat the strategy.").arg(colour);
  if (step == count)
    return tr("The %1 path closes only after %2, or %3 steps. That gives a player more than one "
              "hat, so it is no colouring.")
        .arg(colour, laps(count / players))
        .arg(count);
  if (step > 0 && step % players == 0 && path.edges[step - 1].to != start.from)
    return tr("After %1 the path is back at player %2, but on hat %3 and not hat %4. It has missed "
              "its start.")
        .arg(laps(step / players))
        .arg(start.player.number())
        .arg(hatNumber(path.edges[step - 1].to), hatNumber(start.from));
  return {tr("Follow the %1 edges from hat %2 of player %3. Will they be back there after one lap?")
              .arg(colour, hatNumber(start.from))
              .arg(start.player.number()),
          tr("Click any edge to start from it.")};
}

Caption DiagramFigure::describeLayout(const View& view) const {
  if (kDiagramShape.of(view) == DiagramShape::Covering) return describeLaps(facts_.layers);
  if (kDiagramShape.of(view) == DiagramShape::Torus) {
    const TorusGeometry solid(facts_.layers, {});
    const QString advice = tr("Drag to turn it.");
    if (solid.isBand())
      return {tr("A Möbius band with the yellow path as its one edge, and the third hats left over "
                 "in the middle."),
              advice};
    return {solid.isTwisted()
                ? tr("A triangle sweeps round, making a third of a turn. The yellow path is its "
                     "one long edge.")
                : tr("These yellow edges do not permute the hats, so the torus has no twist."),
            advice};
  }
  const QString rule =
      tr("A path picks a hat for each player, and is admissible if all on it guess wrong. ");
  if (view.answersHidden) return rule + tr("Can one close up after a single lap?");
  if (facts_.defeats == 0)
    return rule + tr("Here none closes after one lap, so someone is always right.");
  return {rule, tr("Step forward to see those that close after one lap.")};
}

}  // namespace triptych::ui
