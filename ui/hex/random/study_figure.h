#pragma once

#include <QCoreApplication>

#include "core/hex/percolation/percolation_study.h"
#include "ui/kit/paint/chart_set.h"

namespace triptych::ui {

enum class RandomPane { Board, Crossing, Scaling, Cardy };
inline constexpr Option<RandomPane, 4> kRandomPane{"pane",
                                                   {"board", "crossing", "scaling", "cardy"}};

/// The charts of a study, one experiment to a pane.
class StudyFigure : public ChartSheet {
  Q_DECLARE_TR_FUNCTIONS(StudyFigure)

 public:
  explicit StudyFigure(hex::PercolationStudy study) : study_(std::move(study)) {}

  const hex::PercolationStudy& study() const { return study_; }

  Verdict verdict(const View& view) const override;
  Caption caption(const View& view, const std::optional<Target>& hover) const override;
  void paintWorld(QPainter& painter, const Frame& frame) const override;
  std::vector<PlacedChart> charts(const Frame& frame) const override;

 private:
  bool hasEnoughBoards() const { return study_.boards >= 10; }
  Chart crossingChart(const Style& style) const;
  Chart scalingChart(const QString& title, Histogram hex::BoardSample::* measure, double exponent,
                     const Style& style) const;
  Chart cardyChart(const Style& style) const;

  hex::PercolationStudy study_;
};

}  // namespace triptych::ui
