#pragma once

#include <QCoreApplication>

#include <map>

#include "core/hex/fixed_point/fixed_point.h"
#include "ui/kit/paint/chart_set.h"

namespace triptych::ui {

/// What the walk finds on finer and finer boards.
class RefinementFigure : public ChartSheet {
  Q_DECLARE_TR_FUNCTIONS(RefinementFigure)

 public:
  /// By the side of the board.
  std::map<int, hex::NearlyFixed> found;
  bool finished = false;

  Verdict verdict(const View& view) const override;
  Caption caption(const View& view, const std::optional<Target>& hover) const override;
  std::vector<PlacedChart> charts(const Frame& frame) const override;
};

}  // namespace triptych::ui
