#pragma once

#include <QCoreApplication>

#include "core/pages/hex/fixed_point/fixed_point_analysis.h"
#include "ui/kit/paint/chart_set.h"

namespace triptych::ui {

/// What the walk finds on finer and finer boards.
class RefinementFigure : public FigureOf<Refinement, ChartSheet> {
  Q_DECLARE_TR_FUNCTIONS(RefinementFigure)

 public:
  using FigureOf::FigureOf;

  Parts needs(const View&) const override { return {FixedPointAnalysis::kRefinement}; }
  Verdict verdict(const View& view) const override;
  Caption caption(const View& view, const std::optional<Target>& hover) const override;
  std::vector<PlacedChart> charts(const Frame& frame) const override;
};

}  // namespace triptych::ui
