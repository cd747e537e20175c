#pragma once

#include <QCoreApplication>

#include "ui/hex/walk/walk_painter.h"

namespace triptych::ui {

/// A board and its forced walk. At step k the walk has travelled k edges.
class WalkFigure : public FigureOf<BoardAnalysis> {
  Q_DECLARE_TR_FUNCTIONS(WalkFigure)

 public:
  using FigureOf::FigureOf;

  Parts needs(const View&) const override { return {BoardAnalysis::kWalk}; }
  Steps steps(const View& view) const override;
  Verdict verdict(const View& view) const override;
  Caption caption(const View& view, const std::optional<Target>& hover) const override;
  Layout layout(QSizeF frame, const View& view) const override;
  void paintWorld(QPainter& painter, const Frame& frame) const override;
  void paintOverlay(QPainter& painter, const Frame& frame) const override;
  std::optional<Target> hitTest(QPointF point, const Frame& frame) const override;
  std::vector<Handle> handles(const Frame& frame, const std::optional<Target>& near) const override;

 private:
  Caption describeCorner(int step) const;
};

}  // namespace triptych::ui
