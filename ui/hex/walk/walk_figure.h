#pragma once

#include <QCoreApplication>

#include "core/hex/walk/walk_analysis.h"
#include "ui/hex/board_painter.h"
#include "ui/hex/board_state.h"

namespace triptych::ui {

inline constexpr Switch kShowShortest = offByDefault("shortest-chain");
inline constexpr Switch kShowBoundaries = offByDefault("boundaries");
inline constexpr Switch kShowRegions = offByDefault("regions");

/// A board and its forced walk. At step k the walk has travelled k edges. Its targets are "cell",
/// by index in reading order.
class WalkFigure : public Figure {
  Q_DECLARE_TR_FUNCTIONS(WalkFigure)

 public:
  WalkFigure(BoardState state, const WalkFigure* previous);

  const BoardState& state() const { return state_; }

  bool isComplete() const override { return complete_; }
  void compute(const std::stop_token& stop, const Publish& publish) const override;
  Steps steps(const View& view) const override;
  Verdict verdict(const View& view) const override;
  Caption caption(const View& view, const std::optional<Target>& hover) const override;
  Layout layout(QSizeF frame, const View& view) const override;
  void paintWorld(QPainter& painter, const Frame& frame) const override;
  void paintOverlay(QPainter& painter, const Frame& frame) const override;
  std::optional<Target> hitTest(QPointF point, const Frame& frame) const override;
  std::vector<Handle> handles(const Frame& frame, const std::optional<Target>& near) const override;

 private:
  /// Whether the walk is out of the board at this step or position.
  bool isOut(double step) const;
  /// Whether somebody has won already, while the walk waits at an empty cell.
  bool isJoinedAhead(double step) const;
  Caption describeCorner(int step) const;
  void paintBoard(QPainter& painter, const Frame& frame) const;
  void paintBoundaries(BoardPainter& board, const Frame& frame) const;
  void paintWalk(QPainter& painter, const Frame& frame) const;
  void paintLegend(QPainter& painter, const Frame& frame) const;

  BoardState state_;
  /// Until it is complete, that of the previous board of this size, or null.
  std::shared_ptr<const hex::WalkAnalysis> analysis_;
  bool complete_ = false;
};

}  // namespace triptych::ui
