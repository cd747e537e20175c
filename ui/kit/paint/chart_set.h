#pragma once

// Several charts in one figure, with a read-out of the values under the pointer.

#include "ui/kit/page/sheet_figure.h"

namespace triptych::ui {

void paintCharts(QPainter& painter, const Frame& frame, const std::vector<PlacedChart>& charts);
/// `point` is in the coordinates of the charts' areas.
std::optional<Target> chartTargetAt(QPointF point, const std::vector<PlacedChart>& charts,
                                    const Style& style);
/// Some places along each chart, for the keyboard.
std::vector<Handle> chartHandles(const std::vector<PlacedChart>& charts, const Style& style);

/// A row for each point of each named series.
QByteArray chartsAsCsv(const std::vector<PlacedChart>& charts);

/// A sheet with charts on it, and perhaps more.
class ChartSheet : public SheetFigure {
 public:
  void paintWorld(QPainter& painter, const Frame& frame) const override {
    paintCharts(painter, frame, charts(frame));
  }
  std::optional<Target> hitTest(QPointF point, const Frame& frame) const override;
  std::vector<Handle> handles(const Frame& frame, const std::optional<Target>& near) const override;
};

}  // namespace triptych::ui
