#include "ui/hex/play/move_tree.h"

#include "ui/hex/board_painter.h"
#include "ui/hex/cells.h"
#include "ui/kit/paint/drawing.h"

namespace triptych::ui {

using namespace hex;

namespace {

constexpr double kPitch = 26;
constexpr int kMostRows = 2;

QString signOf(const Node& node, int depth) {
  using enum Move::Kind;
  if (node.move.kind == Stone) return QString::number(depth);
  if (node.move.kind == None) return node.setup.empty() ? "" : "+";
  return nameOf(node.move).left(1).toUpper();
}

}  // namespace

MoveTree::MoveTree(const Game& game) : grid_(game.nodes.size()) {
  const std::vector<std::vector<int>> children = game.children();
  int row = 0;
  for (std::vector<int> waiting{0}; !waiting.empty();) {
    const int node = waiting.back();
    waiting.pop_back();
    grid_[node] = {node == 0 ? 0 : grid_[game.nodes[node].parent].x() + 1, row};
    depth_ = std::max(depth_, grid_[node].x());
    row += children[node].empty() ? 1 : 0;
    waiting.insert(waiting.end(), children[node].rbegin(), children[node].rend());
  }
  rows_ = row;
}

double MoveTree::height() {
  // Always the same, so that the board holds still as the tree grows.
  return kPitch * kMostRows + 6;
}

std::vector<Spot> MoveTree::spots(const QRectF& area, int current) const {
  std::vector<Spot> all;
  for (int node = 0; node < std::ssize(grid_); ++node)
    if (const QRectF box = centredAt(placeOf(node, area, current), {kPitch, kPitch});
        area.contains(box))
      all.push_back({kGameNodeTarget(node), box});
  return all;
}

void MoveTree::paint(QPainter& painter, const QRectF& area, const Game& game, int current,
                     const Frame& frame) const {
  const Style& style = frame.style;
  const auto inside = [&](QPointF point) {
    return QPointF(std::clamp(point.x(), area.left(), area.right()),
                   std::clamp(point.y(), area.top(), area.bottom()));
  };
  for (int node = 1; node < std::ssize(grid_); ++node) {
    const QPointF from = placeOf(game.nodes[node].parent, area, current);
    const QPointF to = placeOf(node, area, current);
    if (!area.contains(from) && !area.contains(to)) continue;
    QPainterPath branch = straight(inside(from), inside({from.x(), to.y()}));
    if (to.y() < area.bottom()) branch.lineTo(inside(to));
    painter.strokePath(branch, QPen(style.faint(), 1.3));
  }
  for (const auto& [target, box] : spots(area, current)) {
    const int index = *kGameNodeTarget.in(target);
    const Node& node = game.nodes[index];
    if (index == current || target == frame.hover)
      drawCard(painter, box, 7, index == current ? style.accent() : style.tint());
    drawDisc(painter, box.center(), 10, stoneColour(node.move.colour, style),
             QPen(style.muted(), 1));
    const QString sign = signOf(node, grid_[index].x());
    drawLabel(painter, box.center(), sign,
              shrunkToFit(sign, {11, inkOn(node.move.colour), QFont::DemiBold}, 17));
    if (!node.comment.empty()) drawDisc(painter, box.center() + QPointF(8, -8), 3.5, walkColour());
  }
}

QPointF MoveTree::placeOf(int node, const QRectF& area, int current) const {
  const int columns = static_cast<int>(area.width() / kPitch);
  const QPoint first(
      std::clamp(grid_[current].x() - columns / 2, 0, std::max(0, depth_ + 1 - columns)),
      std::clamp(grid_[current].y() - 1, 0, std::max(0, rows_ - kMostRows)));
  return area.topLeft() + QPointF(0.5, 3) +
         (QPointF(grid_[node] - first) + QPointF(0.5, 0.5)) * kPitch;
}

}  // namespace triptych::ui
