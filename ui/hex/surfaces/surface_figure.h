#pragma once

#include <QCoreApplication>

#include "core/pages/hex/surfaces/surfaces_analysis.h"
#include "ui/hex/placed_board.h"

namespace triptych::ui {

/// Which of a glued board's loops is shown, counting from 1, with the walk as the last. 0 shows
/// them all.
inline constexpr NumberOption kShownLoop{"loop", 0, 0, 1000};

/// A full board of squares, or one with glued sides. On the torus, step k is the walk after k
/// edges.
class SurfaceFigure : public FigureOf<FlatAnalysis, SheetFigure> {
  Q_DECLARE_TR_FUNCTIONS(SurfaceFigure)

 public:
  explicit SurfaceFigure(const FlatAnalysis& source)
      : FigureOf(source), board_(source.board), surface_(source.surface) {}

  Parts needs(const View&) const override { return {SurfacesAnalysis::kCensus}; }
  Steps steps(const View& view) const override;
  Verdict verdict(const View& view) const override;
  Caption caption(const View& view, const std::optional<Target>& hover) const override;
  Layout layout(QSizeF frame, const View&) const override {
    return {isGlued() ? kSheet : kSheet.adjusted(160, 0, -160, 0), {{}, frame}};
  }
  void paintWorld(QPainter& painter, const Frame& frame) const override;
  std::vector<Spot> spots(const View& view) const override;

 private:
  bool isGlued() const {
    return surface_ == hex::Surface::Cylinder || surface_ == hex::Surface::Torus;
  }
  /// The walk counts as a third colour, with one path.
  bool isShown(int colour, std::size_t path, const View& view) const;
  PlacedBoard placed() const;
  QRectF square(hex::Cell cell) const;
  void paintSquares(QPainter& painter, const Frame& frame) const;
  void paintGlued(QPainter& painter, BoardPainter& board, const Frame& frame) const;
  void paintGluedEvidence(QPainter& painter, BoardPainter& board, const Frame& frame) const;
  /// Calls `paint` with the shift to each copy of a step that is in sight.
  void forEachCopy(hex::Cell from, hex::Cell to,
                   const std::function<void(hex::Cell shift)>& paint) const;
  bool isInSight(hex::Cell cell) const;

  const hex::Board& board_;
  hex::Surface surface_;
};

}  // namespace triptych::ui
