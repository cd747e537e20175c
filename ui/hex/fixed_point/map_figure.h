#pragma once

#include <QCoreApplication>

#include "core/hex/fixed_point/map_analysis.h"
#include "ui/kit/page/sheet_figure.h"

namespace triptych::ui {

inline constexpr Switch kHideArrows{"arrows", {"shown", "hidden"}};
inline constexpr Switch kHideColouring{"colouring", {"shown", "hidden"}};

/// A map of the square with Gale's colouring. Step k is the k-th corner of the walk that was kept.
class MapFigure : public SheetFigure {
  Q_DECLARE_TR_FUNCTIONS(MapFigure)

 public:
  /// Null while it is being computed.
  std::shared_ptr<const hex::MapAnalysis> analysis;

  Steps steps(const View& view) const override;
  Verdict verdict(const View& view) const override;
  Caption caption(const View& view, const std::optional<Target>& hover) const override;
  void paintWorld(QPainter& painter, const Frame& frame) const override;

 private:
  int lastStep() const {
    return analysis && analysis->found ? static_cast<int>(analysis->corners.size()) - 1 : 0;
  }
  void paintColouring(QPainter& painter, const Style& style, bool withSigns) const;
  void paintArrows(QPainter& painter, const Frame& frame) const;
  void paintWalk(QPainter& painter, const Frame& frame) const;
};

/// With as many decimals as a board of this side can tell.
QString pointText(hex::Point point, int side);

}  // namespace triptych::ui
