#pragma once

#include <QCoreApplication>

#include "ui/hex/board_painter.h"
#include "ui/hex/running_solution.h"

namespace triptych::ui {

/// Why a position is won: the cells that make no difference, those that the mover must choose from,
/// and the carrier of the proof.
class Reasons {
  Q_DECLARE_TR_FUNCTIONS(Reasons)

 public:
  /// The board must be one that the solver takes.
  explicit Reasons(const hex::Position& position);

  /// `solution` is null until there is one.
  void paint(QPainter& painter, BoardPainter& board, const hex::Solution* solution,
             const Style& style) const;
  /// Of what `paint` shows.
  std::vector<KeyItem> key(const hex::Solution* solution, const Style& style) const;
  QString caption(const hex::Solution* solution) const;

 private:
  hex::Colour toMove_;
  hex::Insight insight_;
};

}  // namespace triptych::ui
