#include "ui/hats/diagram/diagram_targets.h"

#include "ui/hats/hat_drawing.h"
#include "ui/kit/paint/drawing.h"

namespace triptych::ui {

using namespace hats;

namespace {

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
      return kGuessTarget(GuessPlace::withEntry({seat}, k));
  for (const Hat hat : kHats)
    if (length(point - shape.node(column, hat)) < kNodeRadius) return kHatNodeTarget({{seat}, hat});
  if (length(point - shape.namePlace(column)) < 22) return kPlayerTarget(seat);
  return std::nullopt;
}

}  // namespace

std::optional<Target> targetAt(const DiagramGeometry& shape, QPointF place,
                               const std::function<bool(Edge)>& isShown) {
  std::optional<Target> nearestEdge;
  double least = 11;
  for (int column = 0; column < shape.columns(); ++column) {
    if (!shape.isNear(column, {place, place})) continue;
    if (auto target = hitInColumn(place, shape, column)) return target;
    for (int k = 0; k < 9 && column < shape.layers(); ++k) {
      const Edge edge = Edge{{column % shape.players()}, kHats[k / 3], kHats[k % 3]};
      const double distance = distanceToLine(place, shape.edge(column, edge.from, edge.to));
      if (distance >= least || !isShown(edge)) continue;
      least = distance;
      nearestEdge = kEdgeTarget(edge);
    }
  }
  return nearestEdge;
}

std::vector<Handle> handlesOf(const DiagramGeometry& shape) {
  std::vector<Handle> all;
  for (int seat = 0; seat < shape.players(); ++seat) {
    all.push_back({kPlayerTarget(seat), shape.namePlace(seat)});
    for (const Hat hat : kHats)
      all.push_back({kHatNodeTarget({{seat}, hat}), shape.node(seat, hat)});
    for (int k = 0; k < 9; ++k) {
      const auto [from, to] = std::pair(kHats[k / 3], kHats[k % 3]);
      // Two fifths of the way along, no two edges cross.
      const QPolygonF line = shape.edge(seat, from, to);
      const double along = 0.4 * static_cast<double>(line.size() - 1);
      const auto piece = static_cast<int>(along);
      all.push_back(
          {kEdgeTarget({{seat}, from, to}), between(line[piece], line[piece + 1], along - piece)});
      if (const QRectF table = shape.tablePlace(seat); !table.isEmpty())
        all.push_back({kGuessTarget({{seat}, from, to}), guessTile(table, from, to).center()});
    }
  }
  return all;
}

}  // namespace triptych::ui
