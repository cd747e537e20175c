#pragma once

#include <QCoreApplication>

#include "core/pages/hats/all_deals.h"
#include "ui/hats/strategy_words.h"
#include "ui/kit/page/sheet_figure.h"
#include "ui/kit/paint/chart.h"

namespace triptych::ui {

/// The chance of losing against N, for random guesses, the paper's strategy and the best one.
class ChancesFigure : public SheetFigure {
  Q_DECLARE_TR_FUNCTIONS(ChancesFigure)

 public:
  explicit ChancesFigure(int players) : own_(players) {}

  Verdict verdict(const View& view) const override;
  Caption caption(const View& view, const std::optional<Target>& hover) const override;
  void paintWorld(QPainter& painter, const Frame& frame) const override;
  std::vector<PlacedChart> charts(const Frame& frame) const override;
  std::vector<Spot> spots(const View& view) const override;

 private:
  TypicalDefeats own_;
};

}  // namespace triptych::ui
