#pragma once

#include <QCoreApplication>

#include "core/pages/hex/small_boards/small_boards_analysis.h"
#include "ui/hex/placed_board.h"

namespace triptych::ui {

/// The real game beside the one that Black pretends to play. Step k shows k moves.
class StealingFigure : public SheetFigure {
  Q_DECLARE_TR_FUNCTIONS(StealingFigure)

 public:
  explicit StealingFigure(const SmallBoardsAnalysis& source)
      : state_(source.state.stealing), moves_(source.stolenGame) {}

  Parts needs(const View&) const override { return {SmallBoardsAnalysis::kStealing}; }
  Steps steps(const View& view) const override;
  Verdict verdict(const View& view) const override;
  Caption caption(const View& view, const std::optional<Target>& hover) const override;
  void paintWorld(QPainter& painter, const Frame& frame) const override;
  std::vector<Spot> spots(const View& view) const override;

 private:
  int count() const { return moves_ ? static_cast<int>(moves_->size()) : 0; }
  /// Null before the first move.
  const hex::StolenStep* shown(const View& view) const;
  void paintBoard(QPainter& painter, const Frame& frame, bool isReal) const;

  StealingState state_;
  std::shared_ptr<const std::vector<hex::StolenStep>> moves_;
};

}  // namespace triptych::ui
