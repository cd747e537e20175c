#include "ui/hats/diagram_figure.h"

#include "core/hats/defeats.h"
#include "ui/kit/drawing.h"
#include "ui/kit/numbers.h"
#include "ui/kit/raster.h"

namespace triptych::ui {

using namespace hats;

namespace {

constexpr int kMostDefeatsListed = 1'000'000;
constexpr double kLegendHeight = 34;

DrawnEdge drawn(Edge edge) {
  return {edge.player.index, edge.from, edge.to};
}

double distanceToLine(QPointF point, const QPolygonF& line) {
  double least = std::numeric_limits<double>::max();
  for (qsizetype k = 1; k < line.size(); ++k)
    least = std::min(least, distanceToSegment(point, line[k - 1], line[k]));
  return least;
}

std::optional<Target> hitInColumn(QPointF point, const DiagramGeometry& shape, int column) {
  const int seat = column % shape.players();
  const QRectF table = shape.tablePlace(column);
  for (int k = 0; k < 9 && !table.isEmpty(); ++k)
    if (guessTile(table, kHats[k / 3], kHats[k % 3]).contains(point))
      return Target{"guess", 9 * seat + k};
  const auto onNode = [&](Hat hat) {
    return length(point - shape.node(column, hat)) < kNodeRadius;
  };
  if (length(point - shape.namePlace(column)) < 22 || std::ranges::any_of(kHats, onNode))
    return Target{"player", seat};
  return std::nullopt;
}

}  // namespace

DiagramFigure::DiagramFigure(StrategyState state)
    : state_(std::move(state)), facts_(state_.strategy()) {}

Player DiagramFigure::chosenPlayer(const View& view) const {
  if (const auto edge = edgeAt(view.selection)) return edge->player;
  return {indexOf(view.selection, "player", state_.players).value_or(0)};
}

Steps DiagramFigure::steps(const View&) const {
  const int count = defeatsListed();
  return {
      .count = count, .perSecond = 0.8, .stops = evenStops(std::min(count, 3), 3), .secret = true};
}

QString DiagramFigure::caption(const View& view, const std::optional<Target>& hover) const {
  if (const auto place = guessAt(hover)) {
    const Hat guess = strategy().table(place->player).guess(place->left, place->right);
    return tr("Seeing %1 on her left and %2 on her right, player %3 says %4, so the path %1–%4–%2 "
              "is not admissible. Click to change her guess.")
        .arg(hatNumber(place->left), hatNumber(place->right))
        .arg(place->player.number())
        .arg(hatNumber(guess));
  }
  if (shownDefeat(view)) {
    const QString which = facts_.defeats > kMostDefeatsListed ? tr("Defeat %1 of the first %2")
                                                              : tr("Defeat %1 of %2");
    return which.arg(grouped(view.stepWithin(defeatsListed())), grouped(defeatsListed())) +
           tr(": an admissible path that closes after one lap. With these hats, every guess is "
              "wrong.");
  }
  if (const auto edge = edgeAt(view.selection)) return describe(*edge);
  if (const auto edge = edgeAt(hover)) return describe(*edge);
  const QString rule =
      tr("A path picks a hat for each player, and is admissible if all on it guess wrong. ");
  if (view.answersHidden) return rule + tr("Can one close up after a single lap?");
  return rule + (facts_.defeats == 0
                     ? tr("Here none closes after one lap, so someone is always right.")
                     : tr("Step forward to see those that close after one lap."));
}

Layout DiagramFigure::layout(QSizeF frame, const View& view) const {
  const auto shape = geometry(view);
  return {shape->world(), {0, 0, frame.width(), frame.height() - kLegendHeight}, shape->home()};
}

void DiagramFigure::paintWorld(QPainter& painter, const Frame& frame) const {
  const auto shape = geometry(frame.view);
  const QRectF visible = frame.projection.visible();
  const auto painterOn = [&](QPainter& target) {
    return DiagramPainter(target, frame.style, *shape, facts_.layers, visible,
                          frame.projection.scale());
  };
  const auto defeat = shownDefeat(frame.view);
  const auto chosen = defeat ? std::nullopt : edgeAt(frame.view.selection);
  const auto pointedGuess = guessAt(frame.hover);

  const bool faded = defeat || chosen;
  paintCached(painter, frame, "edges", faded ? 1 : 0, visible, [&](QPainter& layer) {
    DiagramPainter backdrop = painterOn(layer);
    backdrop.seam();
    backdrop.edges(faded);
  });

  DiagramPainter diagram = painterOn(painter);
  DrawnPath worn;
  if (const auto edge = edgeAt(frame.hover)) diagram.glow(drawn(*edge));
  if (pointedGuess) {
    const auto [player, left, right] = *pointedGuess;
    worn = {player.index - 1, {left, strategy().table(player).guess(left, right), right}};
    diagram.glow({worn.column, left, worn.hats[1]});
    diagram.glow({player.index, worn.hats[1], right});
  }
  if (defeat) {
    worn = {0, *defeat};
    worn.hats.push_back(defeat->front());
    diagram.casedPath(worn);
    diagram.guesses(strategy(), *defeat);
  }
  if (chosen) paintContinuations(diagram, *chosen);
  diagram.nodes();
  diagram.wornHats(worn);
  const auto pointedPlayer = indexOf(frame.hover, "player", state_.players);
  const auto seat =
      pointedPlayer ? pointedPlayer : indexOf(frame.view.selection, "player", state_.players);
  diagram.names(seat ? std::optional(Player{*seat}) : std::nullopt);
  diagram.tables(strategy(), [&](GuessPlace place) {
    if (pointedGuess && pointedGuess->ordinal() == place.ordinal()) return true;
    return defeat && place.left == (*defeat)[strategy().leftOf(place.player).index] &&
           place.right == (*defeat)[strategy().rightOf(place.player).index];
  });
}

void DiagramFigure::paintOverlay(QPainter& painter, const Frame& frame) const {
  paintEdgeLegend(painter, {frame.size.width() / 2, frame.size.height() - kLegendHeight * 0.6},
                  frame.size.width() - 20, !isBalanced(facts_.layers), frame.style);
}

std::optional<Target> DiagramFigure::hitTest(QPointF point, const Frame& frame) const {
  const auto shape = geometry(frame.view);
  const QPointF place = frame.projection.toWorld(point);
  std::optional<Target> nearestEdge;
  double least = 11;
  for (int column = 0; column < shape->columns(); ++column) {
    if (!shape->isNear(column, {place, place})) continue;
    if (auto target = hitInColumn(place, *shape, column)) return target;
    for (int k = 0; k < 9 && column < shape->layers(); ++k) {
      const double distance =
          distanceToLine(place, shape->edge(column, kHats[k / 3], kHats[k % 3]));
      if (distance >= least) continue;
      least = distance;
      nearestEdge = Target{"edge", 9 * (column % state_.players) + k};
    }
  }
  return nearestEdge;
}

std::vector<Handle> DiagramFigure::handles(const Frame& frame, const std::optional<Target>&) const {
  const auto shape = geometry(frame.view);
  std::vector<Handle> all;
  for (int seat = 0; seat < state_.players; ++seat) {
    all.push_back({{"player", seat}, shape->namePlace(seat)});
    for (int k = 0; k < 9; ++k) {
      const auto [from, to] = std::pair(kHats[k / 3], kHats[k % 3]);
      // Two fifths of the way along, no two edges cross.
      all.push_back({{"edge", 9 * seat + k},
                     shape->place(seat + 0.4, 0.6 * shape->rowOf(seat, from) +
                                                  0.4 * shape->rowOf(seat + 1, to))});
      if (const QRectF table = shape->tablePlace(seat); !table.isEmpty())
        all.push_back({{"guess", 9 * seat + k}, guessTile(table, from, to).center()});
    }
  }
  return all;
}

std::unique_ptr<DiagramGeometry> DiagramFigure::geometry(const View& view) const {
  if (kDiagramShape.of(view) == DiagramShape::Ring)
    return std::make_unique<RingGeometry>(state_.players);
  return std::make_unique<StripGeometry>(state_.players);
}

int DiagramFigure::defeatsListed() const {
  return facts_.defeats > kMostDefeatsListed ? kMostDefeatsListed
                                             : static_cast<int>(facts_.defeats.get_si());
}

std::optional<Colouring> DiagramFigure::shownDefeat(const View& view) const {
  const int step = view.stepWithin(defeatsListed());
  if (step == 0 || view.answersHidden) return std::nullopt;
  return nthDefeat(strategy(), step - 1);
}

std::optional<Edge> DiagramFigure::edgeAt(const std::optional<Target>& target) const {
  const auto ordinal = indexOf(target, "edge", 9 * state_.players);
  return ordinal ? std::optional(Edge::withOrdinal(*ordinal)) : std::nullopt;
}

std::optional<GuessPlace> DiagramFigure::guessAt(const std::optional<Target>& target) const {
  const auto ordinal = indexOf(target, "guess", 9 * state_.players);
  return ordinal ? std::optional(GuessPlace::withOrdinal(*ordinal)) : std::nullopt;
}

QString DiagramFigure::describe(Edge edge) const {
  return tr("The edge from hat %1 of player %2 to hat %3 of player %4 is %5: its admissible "
            "continuations number ℓ₋ = %6 to the left and ℓ₊ = %7 to the right.")
      .arg(hatNumber(edge.from))
      .arg(edge.player.number())
      .arg(hatNumber(edge.to))
      .arg(strategy().rightOf(edge.player).number())
      .arg(edgeColourName(facts_.layers[edge.player.index][edge.ordinal() % 9]))
      .arg(leftContinuations(strategy(), edge).size())
      .arg(rightContinuations(strategy(), edge).size());
}

void DiagramFigure::paintContinuations(DiagramPainter& diagram, Edge edge) const {
  const std::vector<Edge> before = leftContinuations(strategy(), edge);
  const std::vector<Edge> after = rightContinuations(strategy(), edge);
  const int layer = edge.player.index;
  for (const Edge other : before) diagram.plainEdge({layer - 1, other.from, other.to});
  for (const Edge other : after) diagram.plainEdge({layer + 1, other.from, other.to});
  diagram.casedEdge(drawn(edge));
  diagram.badge(layer - 1, QString("ℓ₋ = %1").arg(before.size()));
  diagram.badge(layer + 1, QString("ℓ₊ = %1").arg(after.size()));
}

}  // namespace triptych::ui
