#pragma once

#include <QCoreApplication>

#include "core/hats/strategy.h"
#include "core/pages/hats/all_deals.h"
#include "ui/kit/page/sheet_figure.h"

namespace triptych::ui {

/// All 3^N colourings as a grid, with the number of right guesses in each.
class ColouringsFigure : public SheetFigure {
  Q_DECLARE_TR_FUNCTIONS(ColouringsFigure)

 public:
  /// What stands beside the grid. The equations are for a strategy that has them.
  enum class Beside { Equations, Tables };

  ColouringsFigure(hats::Strategy strategy, hats::Colouring chosen, Beside beside);

  Verdict verdict(const View& view) const override;
  Caption caption(const View& view, const std::optional<Target>& hover) const override;
  void paintWorld(QPainter& painter, const Frame& frame) const override;
  std::vector<Spot> spots(const View& view) const override;

 private:
  hats::Colouring inspected(const std::optional<Target>& hover) const;
  QString nameOf(int seat) const;
  QRectF cell(int rank) const;
  void paintGrid(QPainter& painter, const Frame& frame) const;
  void paintHeadings(QPainter& painter, const Style& style) const;
  void paintTables(QPainter& painter, const Frame& frame) const;
  QRectF tableArea(int seat) const;
  bool isLettered() const { return beside_ == Beside::Equations; }

  hats::Strategy strategy_;
  hats::Colouring chosen_;
  AllDeals deals_;
  Beside beside_;
  int columns_ = 1;
};

}  // namespace triptych::ui
