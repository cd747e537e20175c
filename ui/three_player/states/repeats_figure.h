#pragma once

#include <QCoreApplication>

#include "core/pages/three_player/states/states_analysis.h"
#include "ui/kit/paint/chart_set.h"

namespace triptych::ui {

/// The paper's experiment of 1,000 games, done many times over.
class RepeatsFigure : public FigureOf<StatesAnalysis, ChartSheet> {
  Q_DECLARE_TR_FUNCTIONS(RepeatsFigure)

 public:
  using FigureOf::FigureOf;

  /// The simulation's buttons stay in sight, so it goes on too.
  Parts needs(const View&) const override {
    return {StatesAnalysis::kRepeats, StatesAnalysis::kSimulation};
  }
  Verdict verdict(const View& view) const override;
  Caption caption(const View& view, const std::optional<Target>& hover) const override;
  std::vector<PlacedChart> charts(const Frame& frame) const override;

 private:
  Chart intervalChart(bool withAnswers, const Style& style) const;
  Chart meansChart(const Style& style) const;
};

}  // namespace triptych::ui
