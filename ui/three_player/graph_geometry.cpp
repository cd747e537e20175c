#include "ui/three_player/graph_geometry.h"

#include "ui/kit/paint/drawing.h"

namespace triptych::ui {

using namespace three_player;

namespace {

constexpr double kHeadingHeight = 26;

QPainterPath curve(QPointF from, QPointF leaving, QPointF arriving, QPointF to) {
  QPainterPath path(from);
  path.cubicTo(from + leaving, to + arriving, to);
  return path;
}

QPointF leftRim(const QRectF& box) {
  return {box.left(), box.center().y()};
}

QPointF rightRim(const QRectF& box) {
  return {box.right(), box.center().y()};
}

}  // namespace

GraphGeometry::GraphGeometry(const StateGraph& graph, const QRectF& area)
    : graph_(graph), area_(area) {
  double pitch = area.height();
  for (int order = 0; order <= 6; ++order) pitch = std::min(pitch, pitchOf(order));
  const double across = area.width() / 7;
  if (graph.showsClasses()) {
    rowSize_ = {std::min(across * 0.72, 88.0), std::min(pitch * 0.8, 46.0)};
  } else {
    const double height = std::min(pitch * 0.88, 44.0);
    rowSize_ = {std::min(across * (height < 26 ? 0.88 : 0.7), 104.0), height};
  }
}

QPointF GraphGeometry::heading(int order) const {
  return {area_.left() + area_.width() * (6.5 - order) / 7, area_.top() + kHeadingHeight / 2};
}

QRectF GraphGeometry::rowBox(State state) const {
  const State node = graph_.nodeOf(state);
  const auto rows = static_cast<double>(graph_.columns()[6 - node.order()].size());
  const double y = area_.center().y() + kHeadingHeight / 2 +
                   (graph_.rowOf(node) + 0.5 - rows / 2) * pitchOf(node.order());
  return centredAt({heading(node.order()).x(), y}, rowSize_);
}

QRectF GraphGeometry::nodeBox(State state) const {
  const QRectF row = rowBox(state);
  if (graph_.showsClasses()) return row;
  const int place = state.ordinal() % 3;
  if (isCompact()) {
    const double pitch = std::min(row.height(), row.width() / 6.5);
    return centredAt({row.right() - 2 - (2.5 - place) * pitch, row.center().y()},
                     QSizeF(pitch, pitch) * 0.74);
  }
  const double pitch = (row.width() - 6) / 3;
  return centredAt({row.center().x() + (place - 1) * pitch, row.top() + row.height() * 0.72},
                   {pitch - 2, row.height() * 0.42});
}

QPainterPath GraphGeometry::route(State from, State to) const {
  if (from.order() == to.order()) return routeWithinColumn(from, to);
  const QPointF start = rightRim(rowBox(from));
  QPointF end = leftRim(rowBox(to));
  if (graph_.showsClasses()) {
    // Arrows fan out along the rim, so that their heads stay apart.
    const double reach = rowSize_.height() * 0.3;
    end.ry() += std::clamp((start.y() - end.y()) * 0.12, -reach, reach);
    return straight(start, end);
  }
  const QPointF level((end.x() - start.x()) * 0.35, 0);
  return curve(start, level, -level, end);
}

QPainterPath GraphGeometry::routeWithinColumn(State from, State to) const {
  const QRectF start = nodeBox(from);
  const QRectF end = nodeBox(to);
  const bool forward =
      start.center().x() + start.center().y() < end.center().x() + end.center().y();
  if (!graph_.showsClasses()) {
    return curve({start.center().x(), start.bottom()}, {0, 10}, {0, 10},
                 {end.center().x(), end.bottom()});
  }
  const double gap = pitchOf(from.order()) - rowSize_.height();
  if (start == end) {
    const QPointF top(start.center().x(), start.top());
    if (gap > 24) return curve(top + QPointF(9, 0), {10, -24}, {-10, -24}, top - QPointF(9, 0));
    return curve(start.topRight() + QPointF(-10, 0), {10, -17}, {22, -8},
                 start.topRight() + QPointF(0, 8));
  }
  const int apart = std::abs(graph_.rowOf(graph_.nodeOf(from)) - graph_.rowOf(graph_.nodeOf(to)));
  if (apart == 1 && gap > 20) {
    const double x = start.center().x() + (forward ? -8 : 8);
    return forward ? straight({x, start.bottom()}, {x, end.top()})
                   : straight({x, start.top()}, {x, end.bottom()});
  }
  // Downward moves bow to the left, and upward ones to the right.
  const QPointF out((forward ? -1 : 1) * (8.0 + 10 * apart), 0);
  const QPointF inward(0, (forward ? 0.28 : -0.28) * rowSize_.height());
  const auto rim = forward ? leftRim : rightRim;
  return curve(rim(start) + inward, out + inward / 2, out - inward / 2, rim(end) - inward);
}

std::optional<State> GraphGeometry::nodeAt(QPointF point) const {
  std::optional<State> nearest;
  const auto distance = [&](State node) { return length(point - nodeBox(node).center()); };
  for (const State node : graph_.nodes())
    if (rowBox(node).contains(point) && (!nearest || distance(node) < distance(*nearest)))
      nearest = node;
  return nearest;
}

double GraphGeometry::pitchOf(int order) const {
  const auto rows = static_cast<double>(graph_.columns()[6 - order].size());
  return std::min((area_.height() - kHeadingHeight) / rows,
                  graph_.nodes().size() == kStates ? 28.0 : 84.0);
}

}  // namespace triptych::ui
