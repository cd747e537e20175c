#include "ui/hats/diagram/diagram_figure.h"
#include "ui/hats/equations.h"
#include "ui/kit/paint/drawing.h"
#include "ui/kit/paint/raster.h"

namespace triptych::ui {

using namespace hats;

namespace {

void paintTitle(QPainter& painter, const DiagramGeometry& shape, const QString& name,
                const StrategyFacts& facts, const Frame& frame) {
  QString text = DiagramFigure::tr("%1: N = %2").arg(name).arg(facts.strategy.players());
  if (!frame.view.answersHidden)
    text += facts.defeats == 0 ? DiagramFigure::tr(", wins") : DiagramFigure::tr(", loses");
  drawLabel(painter, shape.home().topLeft() + QPointF(36, -12), text,
            {24, frame.style.accent(), QFont::DemiBold, Qt::AlignLeft});
}

}  // namespace

void DiagramFigure::paintWorld(QPainter& painter, const Frame& frame) const {
  const auto shape = geometry(frame.view);
  const QRectF visible = frame.projection.visible();
  const auto painterOn = [&](QPainter& target) {
    return DiagramPainter(target, frame.style, *shape, facts_.layers, visible,
                          frame.projection.scale());
  };
  const auto defeat = shownDefeat(frame.view);
  const bool faded = defeat || facts_.edgeAt(frame.view.selection) || kFollowPath.of(frame.view) ||
                     showsEquations(frame.view);
  paintCached(painter, frame, "edges", faded ? 1 : 0, visible, [&](QPainter& layer) {
    painterOn(layer).backdrop(faded, hiddenColours(frame.view));
    if (pinned_) paintPinned(layer, frame);
  });

  DiagramPainter diagram = painterOn(painter);
  if (const auto edge = facts_.edgeAt(frame.hover)) diagram.glow(drawn(*edge));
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
  const auto pointedPlayer = indexOf(frame.hover, "player", players);
  const auto seat =
      pointedPlayer ? pointedPlayer : indexOf(frame.view.selection, "player", players);
  diagram.names(seat ? std::optional(Player{*seat}) : std::nullopt, showsEquations(frame.view));
  diagram.tables(strategy(), [&](GuessPlace place) {
    if (pointedGuess && pointedGuess->ordinal() == place.ordinal()) return true;
    return defeat && place.left == (*defeat)[strategy().leftOf(place.player).index] &&
           place.right == (*defeat)[strategy().rightOf(place.player).index];
  });
}

void DiagramFigure::paintOverlay(QPainter& painter, const Frame& frame) const {
  paintEdgeLegend(painter, frame.size, !isBalanced(facts_.layers), frame.style,
                  hiddenColours(frame.view));
  if (!showsEquations(frame.view)) return;
  paintEquations(painter, {8, 4, frame.size.width() - 16, kEquationsHeight - 6},
                 strategy().players(), strategy(),
                 frame.view.answersHidden ? std::nullopt : std::optional(state_.colouring()),
                 frame.style);
}

void DiagramFigure::paintPinned(QPainter& painter, const Frame& frame) const {
  paintTitle(painter, *geometry(frame.view), tr("Now"), facts_, frame);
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
    const auto done = frame.view.answersHidden
                          ? 0
                          : std::min(static_cast<std::size_t>(frame.position), path->edges.size());
    DrawnPath trail{start.player.index, {start.from}};
    for (std::size_t k = 0; k < done; ++k) trail.hats.push_back(path->edges[k].to);
    diagram.glow(drawn(start));
    diagram.edgesOf(colourOf(facts_.layers, start));
    diagram.casedPath(trail);
    return trail;
  }
  if (const auto hats = showsEquations(frame.view) ? state_.colouring() : shownDefeat(frame.view)) {
    const DrawnPath lap = diagram.colouring(*hats);
    if (!frame.view.answersHidden) diagram.guesses(strategy(), *hats);
    return lap;
  }
  if (const auto edge = facts_.edgeAt(frame.view.selection))
    diagram.continuations(strategy(), *edge);
  return {};
}

}  // namespace triptych::ui
