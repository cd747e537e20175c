#pragma once

#include <QCoreApplication>

#include "core/hex/percolation/percolation.h"
#include "core/hex/walk/walk_analysis.h"
#include "ui/kit/page/figure.h"

namespace triptych::ui {

inline constexpr Switch kHideClusters{"clusters", {"shown", "hidden"}};
inline constexpr Switch kHideChain{"chain", {"shown", "hidden"}};
inline constexpr Switch kShowWalk = offByDefault("walk");

/// One large random board.
class ClusterFigure : public Figure {
  Q_DECLARE_TR_FUNCTIONS(ClusterFigure)

 public:
  /// Null if it is stopped.
  static std::shared_ptr<const ClusterFigure> make(const hex::RandomBoards& boards,
                                                   const std::stop_token& stop = {});
  /// Without an analysis it is only a blank board.
  ClusterFigure(hex::RandomBoards boards, std::shared_ptr<const hex::WalkAnalysis> analysis);

  bool shows(const hex::RandomBoards& boards) const { return analysis_ && boards_ == boards; }

  Verdict verdict(const View& view) const override;
  Caption caption(const View& view, const std::optional<Target>& hover) const override;
  Layout layout(QSizeF frame, const View& view) const override;
  void paintWorld(QPainter& painter, const Frame& frame) const override;

 private:
  hex::RandomBoards boards_;
  std::shared_ptr<const hex::WalkAnalysis> analysis_;
  hex::Grid<int> clusters_{hex::Size{}};
  hex::ClusterCount black_;
};

}  // namespace triptych::ui
