#include "ui/hats/diagram/diagram_figure.h"

#include "core/hats/defeats.h"
#include "ui/hats/diagram/diagram_skeleton.h"
#include "ui/hats/diagram/diagram_targets.h"
#include "ui/hats/equations.h"
#include "ui/kit/paint/drawing.h"
#include "ui/kit/paint/numbers.h"
#include "ui/kit/paint/raster.h"

namespace triptych::ui {

using namespace hats;

namespace {

constexpr double kEquationsHeight = 52;
constexpr int kMostDefeatsListed = 1'000'000;

QString laps(std::size_t count) {
  return count == 1 ? DiagramFigure::tr("1 lap") : DiagramFigure::tr("%1 laps").arg(count);
}

QString describeLaps(const std::vector<Layer>& layers) {
  const QString lead = DiagramFigure::tr("");
  if (!isBalanced(layers))
    return lead + DiagramFigure::tr(
                      "This strategy is unbalanced, so its yellow edges need not run level.");
  if (!std::ranges::contains(layers.front(), EdgeColour::Yellow))
    return lead + DiagramFigure::tr(
                      "There are no yellow edges to set level, so the hats keep their order.");
  return lead +
         DiagramFigure::tr("Each player's hats are reordered so that the yellow edges run level.");
}

void paintTitle(QPainter& painter, const DiagramGeometry& shape, const QString& name,
                const CheckedStrategy& checked, const Frame& frame) {
  QString text = DiagramFigure::tr("%1: N = %2").arg(name).arg(checked.strategy.players());
  if (frame.view.shows(fact::kWinning))
    text += checked.defeats == 0 ? DiagramFigure::tr(", wins") : DiagramFigure::tr(", loses");
  drawLabel(painter, shape.home().topLeft() + QPointF(36, -12), text,
            {24, frame.style.accent(), QFont::DemiBold, Qt::AlignLeft});
}

}  // namespace

DiagramFigure::DiagramFigure(const DiagramAnalysis& source)
    : FigureOf(source),
      checked_(source.checked),
      pinned_(source.pinned),
      hasEquations_(!equationsOf(strategy()).isEmpty()) {}

Player DiagramFigure::chosenPlayer(const View& view) const {
  if (const auto edge = edgeAt(view.selection)) return edge->player;
  return {kPlayerTarget.in(view.selection, strategy().players()).value_or(0)};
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
  Verdict verdict = strategyVerdict(checked_.facts());
  const auto path = followedPath(view);
  if (!path) return verdict;
  QString closes = path->closes ? laps(path->edges.size() / strategy().players()) : tr("never");
  if (view.step < std::ssize(path->edges)) closes = "…";
  verdict.rows = {{tr("The path closes after"), closes, fact::kDefeats},
                  verdict.rows.front(),
                  verdict.rows.back()};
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
  if (showsEquations(view) && view.hides(fact::kRightGuesses))
    return tr("Hats 1, 2, 3 stand for 0, 1, 2. Which equation holds modulo 3?");
  if (showsEquations(view))
    return {describeEquations(strategy(), state().colouring()),
            tr("Click nodes to change the hats.")};
  if (shownDefeat(view)) {
    const QString which = checked_.defeats > kMostDefeatsListed ? tr("Defeat %1 of the first %2")
                                                                : tr("Defeat %1 of %2");
    return which.arg(grouped(view.stepWithin(defeatsListed())), grouped(defeatsListed())) +
           tr(": an admissible path that closes after one lap. With these hats, every guess is "
              "wrong.");
  }
  if (const auto edge = edgeAt(view.selection)) return describeEdge(checked_, *edge);
  if (const auto edge = edgeAt(hover)) return describeEdge(checked_, *edge);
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

Skeleton DiagramFigure::skeleton(const Frame& frame) const {
  return pinned_ ? Skeleton()
                 : skeletonOf(*geometry(frame.view), checked_.layers, hiddenColours(frame.view),
                              frame.style);
}

std::optional<Target> DiagramFigure::hitTest(QPointF point, const Frame& frame) const {
  return targetAt(*geometry(frame.view), frame.projection.toWorld(point), [&](Edge edge) {
    return !hides(colourOf(checked_.layers, edge)).of(frame.view);
  });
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
  return checked_.defeats > kMostDefeatsListed ? kMostDefeatsListed
                                               : static_cast<int>(checked_.defeats.get_si());
}

std::optional<Colouring> DiagramFigure::shownDefeat(const View& view) const {
  const int step = view.stepWithin(defeatsListed());
  if (step == 0 || view.hides(fact::kDefeats) || kFollowPath.of(view) || showsEquations(view))
    return std::nullopt;
  return nthDefeat(strategy(), step - 1);
}

std::optional<ColourPath> DiagramFigure::followedPath(const View& view) const {
  if (!kFollowPath.of(view)) return std::nullopt;
  std::optional<Edge> start = edgeAt(view.selection);
  for (const EdgeColour colour : {EdgeColour::Yellow, EdgeColour::Red, EdgeColour::Blue}) {
    const Layer& first = checked_.layers.front();
    const auto place = std::ranges::find(first, colour) - first.begin();
    if (!start && place < 9 && !hides(colour).of(view))
      start = Edge::withOrdinal(static_cast<int>(place));
  }
  return followColour(strategy(), checked_.layers, start.value_or(Edge{}));
}

Caption DiagramFigure::describe(const ColourPath& path, const View& view) const {
  const Edge start = path.edges.front();
  const auto count = static_cast<int>(path.edges.size());
  const int step = view.hides(fact::kDefeats) ? 0 : view.stepWithin(count);
  const int players = strategy().players();
  const QString colour = edgeColourName(colourOf(checked_.layers, start));
  if (step == count && !path.closes)
    return tr("No admissible path of %1 edges leads from this edge back to it.").arg(colour);
  if (step == count && count == players)
    return tr("The %1 path closes after one lap. Its hats defeat the strategy.").arg(colour);
  if (step == count)
    return tr("The %1 path closes only after %2, or %3 steps. That gives a player more than one "
              "hat, so it is no deal.")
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
  if (kDiagramShape.of(view) == DiagramShape::Covering)
    return {describeLaps(checked_.layers), tr("Tick “Follow a path” to trace one.")};
  if (kDiagramShape.of(view) == DiagramShape::Torus) {
    const TorusGeometry solid(checked_.layers, {});
    const QString advice = tr("Drag to turn it.");
    if (solid.isBand() && kOnBottle.of(view))
      return tr(
          "A Klein bottle: the tube passes through its own wall, and joins itself from inside. "
          "That mirrors it, so hats 1 and 2 change places and hat 3 stays.");
    if (solid.isBand())
      return {tr("A Möbius band with the yellow path as its one rim, and the third hats left over "
                 "in the middle."),
              advice};
    return {solid.isTwisted()
                ? tr("The yellow arrows wind round three times before they are back at their "
                     "start, like the strands of a rope.")
                : tr("These yellow edges do not permute the hats, so the torus has no twist."),
            advice};
  }
  const QString rule = tr("A path is admissible if everyone on it guesses wrong. ");
  if (view.hides(fact::kWinning)) return rule + tr("Can one close up after a single lap?");
  if (checked_.defeats == 0)
    return rule +
           tr("Here no such path closes up after one lap, so in every deal somebody is right.");
  return {rule, tr("Step forward to see those that close after one lap.")};
}

void DiagramFigure::paintWorld(QPainter& painter, const Frame& frame) const {
  const auto shape = geometry(frame.view);
  const QRectF visible = frame.projection.visible();
  const auto painterOn = [&](QPainter& target) {
    return DiagramPainter(target, frame.style, *shape, checked_.layers, visible,
                          frame.projection.scale());
  };
  const auto defeat = shownDefeat(frame.view);
  const bool faded = defeat || edgeAt(frame.view.selection) || kFollowPath.of(frame.view) ||
                     showsEquations(frame.view);
  paintCached(painter, frame, "edges", faded ? 1 : 0, visible, [&](QPainter& layer) {
    painterOn(layer).backdrop(faded, hiddenColours(frame.view));
    if (pinned_) paintPinned(layer, frame);
  });

  DiagramPainter diagram = painterOn(painter);
  if (const auto edge = edgeAt(frame.hover)) diagram.glow(drawn(*edge));
  DrawnPath worn = paintFocus(diagram, frame);
  const auto pointedGuess = guessAt(frame.hover);
  if (pointedGuess) {
    const auto [player, left, right] = *pointedGuess;
    const Hat guess = strategy().table(player).guess(left, right);
    diagram.glow({player.index - 1, left, guess});
    diagram.glow({player.index, guess, right});
    if (worn.hats.empty()) worn = {player.index - 1, {left, guess, right}};
  }
  diagram.nodes();
  diagram.wornHats(worn);

  const int players = strategy().players();
  const auto pointedPlayer = kPlayerTarget.in(frame.hover, players);
  const auto seat = pointedPlayer ? pointedPlayer : kPlayerTarget.in(frame.view.selection, players);
  diagram.names(seat ? std::optional(Player{*seat}) : std::nullopt, showsEquations(frame.view));
  diagram.tables(strategy(), [&](GuessPlace place) {
    if (pointedGuess == place) return true;
    return defeat && place.left == (*defeat)[strategy().leftOf(place.player).index] &&
           place.right == (*defeat)[strategy().rightOf(place.player).index];
  });
}

void DiagramFigure::paintOverlay(QPainter& painter, const Frame& frame) const {
  if (frame.showsLegend)
    paintEdgeLegend(painter, frame.size, !isBalanced(checked_.layers), frame.style,
                    hiddenColours(frame.view));
  if (!showsEquations(frame.view)) return;
  paintEquations(
      painter, {8, 4, frame.size.width() - 16, kEquationsHeight - 6}, strategy().players(),
      strategy(),
      frame.view.hides(fact::kRightGuesses) ? std::nullopt : std::optional(state().colouring()),
      frame.style);
}

void DiagramFigure::paintPinned(QPainter& painter, const Frame& frame) const {
  paintTitle(painter, *geometry(frame.view), tr("Now"), checked_, frame);
  const auto shape = makeGeometry(pinned_->layers, frame.view, false);
  const QPointF offset = pinnedOffset(frame.view);
  painter.translate(offset);
  DiagramPainter diagram(painter, frame.style, *shape, pinned_->layers,
                         frame.projection.visible().translated(-offset), frame.projection.scale());
  diagram.backdrop(false, hiddenColours(frame.view));
  diagram.nodes();
  diagram.names();
  paintTitle(painter, *shape, tr("Pinned"), *pinned_, frame);
}

DrawnPath DiagramFigure::paintFocus(DiagramPainter& diagram, const Frame& frame) const {
  if (const auto path = followedPath(frame.view)) {
    const Edge start = path->edges.front();
    const auto done = frame.view.hides(fact::kDefeats)
                          ? 0
                          : std::min(static_cast<std::size_t>(frame.position), path->edges.size());
    DrawnPath trail{start.player.index, {start.from}};
    for (std::size_t k = 0; k < done; ++k) trail.hats.push_back(path->edges[k].to);
    diagram.glow(drawn(start));
    diagram.edgesOf(colourOf(checked_.layers, start));
    diagram.casedPath(trail);
    return trail;
  }
  if (const auto hats =
          showsEquations(frame.view) ? state().colouring() : shownDefeat(frame.view)) {
    const DrawnPath lap = diagram.colouring(*hats);
    if (frame.view.shows(fact::kRightGuesses)) diagram.guesses(strategy(), *hats);
    return lap;
  }
  if (const auto edge = edgeAt(frame.view.selection)) diagram.continuations(strategy(), *edge);
  return {};
}

}  // namespace triptych::ui
