#include "ui/hex/random/cluster_figure.h"

#include "ui/hex/board_geometry.h"
#include "ui/hex/board_painter.h"
#include "ui/kit/paint/numbers.h"
#include "ui/kit/paint/raster.h"

namespace triptych::ui {

using namespace hex;

Verdict ClusterFigure::verdict(const View&) const {
  if (!analysis().board) return {tr("Working…"), Tone::Neutral, tr("Who has won?"), {}, {}};
  const Facts facts = analysis().board->facts();
  return {tr("%1 wins").arg(playerName(facts.at(fact::kWinner))),
          Tone::Neutral,
          tr("Who has won?"),
          {rowOf(tr("Shortest chain"), facts[fact::kChainLength]),
           rowOf(tr("Edges walked"), facts[fact::kWalkLength]),
           rowOf(tr("Black clusters"), facts[fact::kBlackClusters]),
           rowOf(tr("Cells in the largest"), facts[fact::kLargestCluster])},
          tr("Exact, for this board at p = %1.").arg(analysis().board->boards.p)};
}

Caption ClusterFigure::caption(const View& view, const std::optional<Target>&) const {
  return (kHideClusters.of(view) || view.hides(fact::kLargestCluster)
              ? ""
              : tr("Each black cluster has its own shade. ")) +
         (kHideChain.of(view) || view.hides(fact::kWinner)
              ? ""
              : tr("The line is a shortest winning chain. ")) +
         tr("Raising p only turns more cells black.");
}

Layout ClusterFigure::layout(QSizeF frame, const View&) const {
  const QRectF bounds = boardBounds({state().shown.side, state().shown.side});
  const double margin = 0.03 * bounds.height();
  return {bounds.adjusted(-margin, -margin, margin, margin),
          {{}, frame},
          {},
          std::max(3.0, bounds.width() / 300)};
}

void ClusterFigure::paintWorld(QPainter& painter, const Frame& frame) const {
  paintCached(painter, frame, "board", 0, frame.projection.visible(), [&](QPainter& layer) {
    const Style& style = frame.style;
    const bool tells = frame.view.shows(fact::kWinner);
    BoardPainter board(layer, frame, {state().shown.side, state().shown.side});
    if (!analysis().board) {
      board.cells([&](Cell) { return style.shade(); });
      return;
    }
    const WalkAnalysis& walked = *analysis().board->walk;
    std::array<QColor, 64> shades;
    for (std::size_t k = 0; k < shades.size(); ++k)
      shades[k] = QColor::fromHsl(130 + static_cast<int>(k * 37 % 180), 120,
                                  (style.dark ? 50 : 62) + static_cast<int>(k * 23 % 80))
                      .toRgb();
    const bool shaded = tells && !kHideClusters.of(frame.view);
    const QColor white = stoneColour(Colour::White, style);
    const QColor black = stoneColour(Colour::Black, style);
    const auto& labels = analysis().board->labels;
    // This runs for nearly every pixel.
    board.cells([&](Cell cell) {
      if (!walked.board.size().contains(cell)) return cellColour(walked.board, cell, style);
      if (walked.board[cell] != Colour::Black) return white;
      // Multiplying by 2³² over the golden ratio scatters neighbouring labels.
      return shaded ? shades[static_cast<std::uint32_t>(labels[cell]) * 2'654'435'769U >> 26U]
                    : black;
    });
    const std::vector<Corner>& corners = walked.walk.corners;
    if (tells && kShowWalk.of(frame.view))
      board.trail(corners, placeOf(corners.back()), walkColour());
    if (tells && !kHideChain.of(frame.view))
      board.chain(walked.shortest, *walked.joined, chainColour(), false);
  });
}

}  // namespace triptych::ui
