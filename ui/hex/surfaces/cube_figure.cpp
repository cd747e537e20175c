#include "ui/hex/surfaces/cube_figure.h"

#include <QLocale>

#include "ui/hex/board_painter.h"
#include "ui/hex/cells.h"
#include "ui/kit/paint/drawing.h"
#include "ui/kit/paint/numbers.h"

namespace triptych::ui {

using namespace hex;

namespace {

QColor colourOf(int colour) {
  return {std::array<QRgb, 3>{0xD5640A, 0x1F73B7, 0x1B8A52}[colour]};
}

QString letterOf(int colour) {
  return QChar('X' + colour);
}

}  // namespace

Verdict CubeFigure::verdict(const View&) const {
  const Facts facts = analysis().facts();
  QStringList winners;
  for (int colour = 0; colour < 3; ++colour)
    if (!chains_[colour].empty()) winners << letterOf(colour);
  return {winners.size() == 1
              ? tr("%1 wins").arg(winners.front())
              : tr("%1 win").arg(QLocale(QLocale::English).createSeparatedList(winners)),
          Tone::Neutral,
          tr("Who has won?"),
          {{tr("Not this board, but all 2×2×2 boards"), {}, kNoAnswer},
           rowOf(tr("Colourings"), facts[fact::kColourings]),
           rowOf(tr("No winner"), facts[fact::kCubesWith[0]]),
           rowOf(tr("One winner"), facts[fact::kCubesWith[1]]),
           rowOf(tr("Two winners"), facts[fact::kCubesWith[2]]),
           rowOf(tr("Three winners"), facts[fact::kCubesWith[3]])},
          tr("Exact, for the board on show.")};
}

Caption CubeFigure::caption(const View& view, const std::optional<Target>&) const {
  return {view.hides(fact::kWinners)
              ? tr("Must somebody win? Can two?")
              : tr("Somebody always wins. But chains can pass each other in space, "
                   "so there may be several winners."),
          tr("Point at a cell to see which it touches.")};
}

void CubeFigure::paintWorld(QPainter& painter, const Frame& frame) const {
  const Style& style = frame.style;
  const int inSlice = cube_.side * cube_.side;
  const auto pointed = kCellTarget.in(frame.hover, static_cast<int>(cube_.colours.size()));
  for (int cell = 0; cell < std::ssize(cube_.colours); ++cell) {
    const QRectF area = square(cell);
    const int colour = cube_.colours[cell];
    const bool inChain =
        frame.view.shows(fact::kWinners) && std::ranges::contains(chains_[colour], cell);
    drawCard(painter, area.adjusted(2, 2, -2, -2), 6,
             inChain ? colourOf(colour) : mix(style.surface(), colourOf(colour), 0.24),
             pointed && cube_.touch(*pointed, cell) ? QPen(style.ink(), 3) : Qt::NoPen);
  }
  for (int colour = 0; colour < 3; ++colour) {
    for (std::size_t k = 1; k < chains_[colour].size() && frame.view.shows(fact::kWinners); ++k) {
      const auto [from, to] =
          std::pair(square(chains_[colour][k - 1]).center(), square(chains_[colour][k]).center());
      // A step to another slice is a dotted hop, since it meets none of the cells below it.
      const bool hops = chains_[colour][k - 1] / inSlice != chains_[colour][k] / inSlice;
      const QPainterPath link = bowed(from, to, hops ? 0.55 * square(0).width() : 0);
      QPen pen = roundPen(colourOf(colour), 4.5);
      if (hops) pen.setDashPattern({0.1, 2});
      painter.strokePath(link, roundPen(style.surface(), 8));
      painter.strokePath(link, pen);
    }
  }
  if (frame.showsLegend)
    drawKey(painter, {kSheet.center().x(), 430},
            {{colourOf(0), tr("X joins left to right")},
             {colourOf(1), tr("Y top to bottom")},
             {colourOf(2), tr("Z the first slice to the last")}},
            style);
  for (int cell = 0; cell < std::ssize(cube_.colours); ++cell) {
    const QRectF area = square(cell);
    const int colour = cube_.colours[cell];
    const bool inChain =
        frame.view.shows(fact::kWinners) && std::ranges::contains(chains_[colour], cell);
    const double size = std::min(26.0, area.width() * 0.5);
    if (inChain) drawDisc(painter, area.center(), size * 0.65, colourOf(colour));
    drawLabel(painter, area.center(), letterOf(colour),
              {qRound(size), inChain ? QColor(Qt::white) : style.ink(), QFont::DemiBold});
  }

  for (int slice = 0; slice < cube_.side; ++slice) {
    const QRectF whole = square(slice * inSlice) | square((slice + 1) * inSlice - 1);
    drawLabel(painter, {whole.center().x(), whole.top() - 22}, tr("slice %1").arg(slice + 1),
              {19, style.muted()});
  }
}

std::vector<Spot> CubeFigure::spots(const View&) const {
  std::vector<Spot> all(cube_.colours.size());
  for (int cell = 0; cell < std::ssize(all); ++cell) all[cell] = {kCellTarget(cell), square(cell)};
  return all;
}

QRectF CubeFigure::square(int cell) const {
  const auto [x, y, z] = cube_.placeOf(cell);
  const double slice = 790.0 / cube_.side;
  const double side = std::min(slice - 24, 300.0) / cube_.side;
  return {5 + slice * (z + 0.5) + (x - cube_.side / 2.0) * side,
          225 + (y - cube_.side / 2.0) * side, side, side};
}

}  // namespace triptych::ui
