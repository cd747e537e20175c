#pragma once

#include <QCoreApplication>

#include "core/hex/percolation_study.h"
#include "ui/kit/chart_set.h"

namespace triptych::ui {

enum class RandomPane { Board, Crossing, Scaling, Cardy };
inline constexpr Option<RandomPane, 4> kRandomPane{"pane",
                                                   {"board", "crossing", "scaling", "cardy"}};

/// The charts of a study, one experiment to a pane.
class StudyFigure : public ChartSheet {
  Q_DECLARE_TR_FUNCTIONS(StudyFigure)

 public:
  explicit StudyFigure(hex::PercolationStudy study);

  const hex::PercolationStudy& study() const { return study_; }

  Verdict verdict(const View& view) const override;
  QString caption(const View& view, const std::optional<Target>& hover) const override;
  std::vector<PlacedChart> charts(const Frame& frame) const override;

 private:
  struct Scaling {
    std::vector<Measurement> points;
    std::optional<PowerLaw> fit;
  };

  Chart crossingChart(const Style& style) const;
  static Chart scalingChart(const QString& title, const Scaling& scaling, double exponent,
                            const Style& style);
  Chart cardyChart(const Style& style) const;
  /// The largest gap between the exits' distribution and the uniform one.
  double cardyGap() const;

  hex::PercolationStudy study_;
  Scaling chains_;
  Scaling walks_;
};

}  // namespace triptych::ui
