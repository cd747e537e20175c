#include "core/hex/board/chains.h"
#include "core/hex/records/annotations.h"
#include "ui/hex/board_geometry.h"
#include "ui/hex/play/play_figure.h"
#include "ui/hex/verdict_marks.h"
#include "ui/kit/paint/drawing.h"
#include "ui/kit/paint/raster.h"

namespace triptych::ui {

using namespace hex;

namespace {

constexpr double kKeyHeight = 30;

QTransform turnOf(const View& view) {
  return QTransform().rotate(kDiamond.of(view) ? -30 : 0);
}

void paintCurrents(QPainter& painter, const Network& network, Size size) {
  double strongest = 0;
  for (const Network::Link& link : network.links) strongest = std::max(strongest, link.current);
  for (const auto& [from, to, current] : network.links) {
    if (current < strongest / 40) continue;
    painter.setPen(roundPen(QColor(0xD6, 0x3A, 0x0B, 215), 8 * current / strongest));
    // It stops short of a side, which carries the coordinates.
    const QPointF edge = between(centreOf(from), centreOf(to), size.contains(from) ? 0.42 : 0.58);
    painter.drawLine(size.contains(from) ? centreOf(from) : edge,
                     size.contains(to) ? centreOf(to) : edge);
  }
}

void paintHints(QPainter& painter, BoardPainter& board, const Thought& thought) {
  std::uint64_t most = 1;
  for (const Opinion& opinion : thought.opinions) most = std::max(most, opinion.visits);
  for (const auto& [cell, visits, chance] : thought.opinions) {
    const double share = std::pow(static_cast<double>(visits) / static_cast<double>(most), 0.25);
    drawDisc(painter, centreOf(cell), 3 + 13 * share, mix(QColor(0xD7F0F5), chainColour(), share));
    if (share > 0.42)
      board.label(cell, QString::number(qRound(100 * chance)),
                  {13, inkOn(Colour::White), QFont::DemiBold});
  }
  if (thought.move.kind == Move::Kind::Stone) board.outline(thought.move.cell, walkColour());
}

void paintMark(QPainter& painter, BoardPainter& board, const Mark& mark, const QColor& ink) {
  constexpr double kRadius = 8;
  const QPointF centre = centreOf(mark.cell);
  const auto at = [&](double x, double y) { return centre + QPointF(x, y) * kRadius; };
  painter.setPen(roundPen(ink, 2));
  painter.setBrush(Qt::NoBrush);
  switch (mark.kind) {
    case Mark::Kind::Label:
      board.label(mark.cell, QString::fromStdString(mark.text).simplified().left(8),
                  {18, ink, QFont::DemiBold});
      break;
    case Mark::Kind::Circle: painter.drawEllipse(centre, kRadius, kRadius); break;
    case Mark::Kind::Triangle:
      painter.drawPolygon(QPolygonF{{at(0, -1.2), at(1.04, 0.6), at(-1.04, 0.6)}});
      break;
    case Mark::Kind::Square: painter.drawRect(QRectF(at(-0.85, -0.85), at(0.85, 0.85))); break;
    case Mark::Kind::Cross:
      painter.drawLine(at(-0.8, -0.8), at(0.8, 0.8));
      painter.drawLine(at(-0.8, 0.8), at(0.8, -0.8));
  }
}

// The stones keep their numbers as they are mirrored, but a lone stone becomes the swapper's move.
Grid<int> numbersAfterSwap(const Grid<int>& numbers, int step) {
  Grid<int> after(numbers.size());
  for (int index = 0; index < numbers.size().cells(); ++index) {
    const Cell cell = numbers.size().cellAt(index);
    after[mirrored(cell)] = step == 2 && numbers[cell] == 1 ? step : numbers[cell];
  }
  return after;
}

}  // namespace

Layout PlayFigure::layout(QSizeF frame, const View& view) const {
  const auto [columns, rows] = state_.game.size;
  const QPolygonF corners{{centreOf({-1, -1}), centreOf({columns, -1}), centreOf({columns, rows}),
                           centreOf({-1, rows})}};
  const QRectF bounds = turnOf(view).map(corners).boundingRect();
  const double margin = std::max(26.0, (260 - bounds.height()) / 2);
  const double top = kSolving.of(view) == Solving::Reasons ? kKeyHeight : 0;
  return {bounds.adjusted(-8, -margin, 8, margin),
          {0, top, frame.width(), frame.height() - top - tree_.height()}};
}

void PlayFigure::paintWorld(QPainter& painter, const Frame& frame) const {
  const Size size = state_.game.size;
  paintCached(painter, frame, "position", nodeAt(frame.view), frame.projection.visible(),
              [&](QPainter& layer) {
                layer.setTransform(turnOf(frame.view), true);
                BoardPainter board = BoardPainter::inDetail(layer, frame.style, size,
                                                            kDiamond.of(frame.view) ? 30 : 0);
                paintPosition(layer, board, frame);
                paintMoves(layer, board, frame);
              });
  painter.setTransform(turnOf(frame.view), true);
  if (const auto index = indexOf(frame.hover, "cell", size.cells()))
    BoardPainter::inDetail(painter, frame.style, size)
        .outline(size.cellAt(*index), pointerColour());
}

void PlayFigure::paintOverlay(QPainter& painter, const Frame& frame) const {
  if (solvingAt(frame.view) == Solving::Reasons)
    drawKey(painter, {frame.size.width() / 2, kKeyHeight / 2},
            reasons_->key(solution(), frame.style), frame.style);
  if (state_.game.nodes.size() > 1)
    tree_.paint(painter, treeArea(frame.size), state_.game, nodeAt(frame.view), frame);
}

std::optional<Target> PlayFigure::hitTest(QPointF point, const Frame& frame) const {
  if (point.y() > treeArea(frame.size).top()) {
    for (const Spot& spot : tree_.spots(treeArea(frame.size), nodeAt(frame.view)))
      if (spot.area.contains(point)) return spot.target;
    return std::nullopt;
  }
  const Cell cell = cellAt(turnOf(frame.view).inverted().map(frame.projection.toWorld(point)));
  return state_.game.size.contains(cell)
             ? std::optional(Target{"cell", state_.game.size.indexOf(cell)})
             : std::nullopt;
}

std::vector<Handle> PlayFigure::handles(const Frame& frame, const std::optional<Target>&) const {
  const Size size = state_.game.size;
  const QTransform turn = turnOf(frame.view);
  std::vector<Handle> all(size.cells());
  for (int index = 0; index < size.cells(); ++index)
    all[index] = {{"cell", index}, turn.map(centreOf(size.cellAt(index)))};
  return all;
}

void PlayFigure::paintPosition(QPainter& painter, BoardPainter& board, const Frame& frame) const {
  const Style& style = frame.style;
  const Board stones = positionAt(frame.view).board;
  const bool tells = !frame.view.answersHidden;
  const Networks* networks =
      tells && kNetwork.of(frame.view) != Colour::Empty ? &networksAt(frame.view) : nullptr;
  const Network* network = nullptr;
  if (networks)
    network = kNetwork.of(frame.view) == Colour::Black ? &networks->black : &networks->white;

  board.cells([&](Cell cell) {
    if (!stones.size().contains(cell)) return cellColour(stones, cell, style);
    return network && network->potentials[cell] >= 0
               ? mix(QColor(0x8FB8E8), QColor(0xFFEBA8), network->potentials[cell])
               : stoneColour(Colour::Empty, style);
  });

  if (solvingAt(frame.view) == Solving::Moves)
    paintVerdicts(painter, board, proved_->moves, kDiamond.of(frame.view) ? 30 : 0);
  if (solvingAt(frame.view) == Solving::Reasons) reasons_->paint(painter, board, solution(), style);
  if (network) paintCurrents(painter, *network, stones.size());
  board.coordinates();
  board.stones(stones, tells);
  if (network && winnerOf(stones) == Colour::Empty)
    board.outline(*shannonsMove(stones, networks->black, networks->white), QColor(0x1D2230));
  if (const Thought* hint = tells ? hintsAt(frame.view) : nullptr)
    paintHints(painter, board, *hint);
}

void PlayFigure::paintMoves(QPainter& painter, BoardPainter& board, const Frame& frame) const {
  const Board stones = positionAt(frame.view).board;
  const int shown = frame.view.stepWithin(static_cast<int>(line_.size()) - 1);
  Grid<int> numbers(stones.size());
  Cell last{-1, -1};
  for (int step = 0; step <= shown; ++step) {
    const Node& node = state_.game.nodes[line_[step]];
    for (const auto& [cell, colour] : node.setup) numbers[cell] = 0;
    if (node.move.kind == Move::Kind::Stone) {
      last = node.move.cell;
      numbers[last] = step;
    } else if (node.move.kind == Move::Kind::SwapPieces) {
      last = mirrored(last);
      numbers = numbersAfterSwap(numbers, step);
    }
  }
  // Like its comment, a record's marks may point at the answer.
  const std::vector<Mark> marks =
      frame.view.answersHidden ? std::vector<Mark>() : marksAt(state_.game, line_[shown]);
  for (const Mark& mark : marks) {
    const Colour under = stones[mark.cell];
    if (under != Colour::Empty)
      drawDisc(painter, centreOf(mark.cell), 11, stoneColour(under, frame.style));
    numbers[mark.cell] = 0;
  }
  for (const Mark& mark : marks) paintMark(painter, board, mark, inkOn(stones[mark.cell]));
  for (int index = 0; index < stones.size().cells() && kShowNumbers.of(frame.view); ++index) {
    const Cell cell = stones.size().cellAt(index);
    if (numbers[cell] == 0 || stones[cell] == Colour::Empty) continue;
    drawDisc(painter, centreOf(cell), 11, stoneColour(stones[cell], frame.style));
    board.label(cell, QString::number(numbers[cell]), {16, inkOn(stones[cell]), QFont::DemiBold});
  }
  if (stones.size().contains(last) && numbers[last] > 0) board.lastMove(last);
}

}  // namespace triptych::ui
