#pragma once

#include <QCoreApplication>

#include <span>

#include "core/pages/hex/running_solution.h"
#include "ui/hex/board_painter.h"

namespace triptych::ui {

/// Why a position is won: the cells that make no difference, those that the mover must choose from,
/// and the links of the proof.
class Reasons {
  Q_DECLARE_TR_FUNCTIONS(Reasons)

 public:
  /// The insight and the links must outlive it.
  Reasons(hex::Colour toMove, const hex::Insight& insight, const hex::Links& links)
      : toMove_(toMove), insight_(insight), links_(links) {}

  /// `solution` is null until there is one.
  void paint(QPainter& painter, BoardPainter& board, const hex::Solution* solution,
             const Style& style) const;
  /// Of what `paint` shows.
  std::vector<KeyItem> key(const hex::Solution* solution, const Style& style) const;
  QString caption(const hex::Solution* solution) const;

 private:
  std::span<const hex::Cell> ringed(const hex::Solution* solution) const;
  QString planOf(const hex::Solution& solution) const;

  hex::Colour toMove_;
  const hex::Insight& insight_;
  const hex::Links& links_;
};

}  // namespace triptych::ui
