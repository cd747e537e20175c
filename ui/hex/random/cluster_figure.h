#pragma once

#include <QCoreApplication>

#include "core/pages/hex/random/random_analysis.h"
#include "ui/kit/page/figure.h"

namespace triptych::ui {

inline constexpr Switch kHideClusters{"clusters", {"shown", "hidden"}};
inline constexpr Switch kHideChain{"chain", {"shown", "hidden"}};
inline constexpr Switch kShowWalk = offByDefault("walk");

/// One large random board.
class ClusterFigure : public FigureOf<RandomAnalysis> {
  Q_DECLARE_TR_FUNCTIONS(ClusterFigure)

 public:
  using FigureOf::FigureOf;

  Parts needs(const View&) const override { return {RandomAnalysis::kBoard}; }
  Verdict verdict(const View& view) const override;
  Caption caption(const View& view, const std::optional<Target>& hover) const override;
  Layout layout(QSizeF frame, const View& view) const override;
  void paintWorld(QPainter& painter, const Frame& frame) const override;
};

}  // namespace triptych::ui
