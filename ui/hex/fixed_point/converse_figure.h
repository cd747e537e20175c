#pragma once

#include <QCoreApplication>

#include "core/hex/fixed_point/fixed_point.h"
#include "ui/hex/placed_board.h"

namespace triptych::ui {

/// Gale's map of a full board. Its targets are "cell".
class ConverseFigure : public SheetFigure {
  Q_DECLARE_TR_FUNCTIONS(ConverseFigure)

 public:
  explicit ConverseFigure(hex::Board board) : board_(std::move(board)), pushes_(galesMap(board_)) {}

  Verdict verdict(const View& view) const override;
  Caption caption(const View& view, const std::optional<Target>& hover) const override;
  void paintWorld(QPainter& painter, const Frame& frame) const override;
  std::vector<Spot> spots(const View&) const override {
    return PlacedBoard(board_.size(), kSheet).spots();
  }

 private:
  hex::Board board_;
  hex::Grid<hex::Cell> pushes_;
};

}  // namespace triptych::ui
