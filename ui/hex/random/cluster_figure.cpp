#include "ui/hex/random/cluster_figure.h"

#include "ui/hex/board_geometry.h"
#include "ui/hex/board_painter.h"
#include "ui/kit/paint/numbers.h"
#include "ui/kit/paint/raster.h"

namespace triptych::ui {

using namespace hex;

std::shared_ptr<const ClusterFigure> ClusterFigure::make(const RandomBoards& boards,
                                                         const std::stop_token& stop) {
  auto analysis = analyseWalk(boards.board(0), stop);
  return analysis && !stop.stop_requested()
             ? std::make_shared<ClusterFigure>(boards, std::move(analysis))
             : nullptr;
}

ClusterFigure::ClusterFigure(RandomBoards boards, std::shared_ptr<const WalkAnalysis> analysis)
    : boards_(boards), analysis_(std::move(analysis)) {
  if (!analysis_) return;
  clusters_ = labelClusters(analysis_->board);
  black_ = countClusters(analysis_->board, clusters_, Colour::Black);
}

Verdict ClusterFigure::verdict(const View&) const {
  if (!analysis_) return {tr("Working…"), Tone::Neutral, tr("Who has won?"), {}, {}};
  return {tr("%1 wins").arg(playerName(*analysis_->joined)),
          Tone::Neutral,
          tr("Who has won?"),
          {{tr("Shortest chain"), grouped(analysis_->shortest.size())},
           {tr("Edges walked"), grouped(analysis_->walk.length())},
           {tr("Black clusters"), grouped(black_.clusters), false},
           {tr("Cells in the largest"), grouped(black_.cellsInLargest)}},
          tr("Exact, for this board at p = %1.").arg(boards_.p)};
}

Caption ClusterFigure::caption(const View& view, const std::optional<Target>&) const {
  return (kHideClusters.of(view) || view.answersHidden
              ? ""
              : tr("Each black cluster has its own shade. ")) +
         (kHideChain.of(view) || view.answersHidden
              ? ""
              : tr("The line is a shortest winning chain. ")) +
         tr("Raising p only turns more cells black.");
}

Layout ClusterFigure::layout(QSizeF frame, const View&) const {
  const QRectF bounds = boardBounds({boards_.side, boards_.side});
  const double margin = 0.03 * bounds.height();
  return {bounds.adjusted(-margin, -margin, margin, margin),
          {{}, frame},
          {},
          std::max(3.0, bounds.width() / 300)};
}

void ClusterFigure::paintWorld(QPainter& painter, const Frame& frame) const {
  paintCached(painter, frame, "board", 0, frame.projection.visible(), [&](QPainter& layer) {
    const Style& style = frame.style;
    const bool tells = !frame.view.answersHidden;
    BoardPainter board(layer, frame, {boards_.side, boards_.side});
    if (!analysis_) {
      board.cells([&](Cell) { return style.shade(); });
      return;
    }
    std::array<QColor, 64> shades;
    for (std::size_t k = 0; k < shades.size(); ++k)
      shades[k] = QColor::fromHsl(130 + static_cast<int>(k * 37 % 180), 120,
                                  (style.dark ? 50 : 62) + static_cast<int>(k * 23 % 80))
                      .toRgb();
    const bool shaded = tells && !kHideClusters.of(frame.view);
    board.cells([&](Cell cell) {
      const bool black =
          analysis_->board.size().contains(cell) && analysis_->board[cell] == Colour::Black;
      return black && shaded ? shades[RandomSequence(0).below(64, clusters_[cell])]
                             : cellColour(analysis_->board, cell, style);
    });
    const std::vector<Corner>& corners = analysis_->walk.corners;
    if (tells && kShowWalk.of(frame.view))
      board.trail(corners, placeOf(corners.back()), walkColour());
    if (tells && !kHideChain.of(frame.view))
      board.chain(analysis_->shortest, *analysis_->joined, pointerColour(), false);
  });
}

}  // namespace triptych::ui
