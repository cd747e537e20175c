#pragma once

#include <QCoreApplication>

#include "core/three_player/simulation.h"
#include "ui/kit/chart_set.h"

namespace triptych::ui {

/// The paper's experiment of 1,000 games, done many times over.
class RepeatsFigure : public ChartSheet {
  Q_DECLARE_TR_FUNCTIONS(RepeatsFigure)

 public:
  static constexpr int kMostRepeats = 2000;

  RepeatsFigure(Seed seed, int repeats);

  Verdict verdict(const View& view) const override;
  QString caption(const View& view, const std::optional<Target>& hover) const override;
  std::vector<PlacedChart> charts(const Frame& frame) const override;

 private:
  Chart intervalChart(bool withAnswers, const Style& style) const;
  Chart meansChart(const Style& style) const;

  std::vector<three_player::RunningMean> experiments_;
};

}  // namespace triptych::ui
