#pragma once

#include <QCoreApplication>

#include "core/hex/play/stealing.h"
#include "ui/hex/placed_board.h"
#include "ui/hex/small_boards/small_boards_state.h"

namespace triptych::ui {

/// The real game beside the one that Black pretends to play. Step k shows k moves. Its targets are
/// the real board's "cell".
class StealingFigure : public SheetFigure {
  Q_DECLARE_TR_FUNCTIONS(StealingFigure)

 public:
  StealingFigure(StealingState state, const StealingFigure* previous);

  bool isComplete() const override { return moves_ != nullptr; }
  /// With the tree search as the claimed strategy.
  void playOut(const std::stop_token& stop);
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
