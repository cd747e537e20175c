#pragma once

#include <QCoreApplication>

#include "core/three_player/repeats.h"
#include "ui/kit/paint/chart_set.h"

namespace triptych::ui {

/// The paper's experiment of 1,000 games, done many times over.
class RepeatsFigure : public ChartSheet {
  Q_DECLARE_TR_FUNCTIONS(RepeatsFigure)

 public:
  static constexpr int kMostRepeats = 2000;

  RepeatsFigure(Seed seed, int repeats) : repeats_(seed, repeats) {}

  Verdict verdict(const View& view) const override;
  Caption caption(const View& view, const std::optional<Target>& hover) const override;
  std::vector<PlacedChart> charts(const Frame& frame) const override;

 private:
  Chart intervalChart(bool withAnswers, const Style& style) const;
  Chart meansChart(const Style& style) const;

  three_player::Repeats repeats_;
};

}  // namespace triptych::ui
