#pragma once

#include "ui/hex/fixed_point/map_figure.h"

namespace triptych::ui {

/// A picture on the square. Over the steps, each point slides to where the map sends it.
class StirFigure : public MapFigure {
  Q_DECLARE_TR_FUNCTIONS(StirFigure)

 public:
  using MapFigure::MapFigure;

  Steps steps(const View& view) const override;
  Verdict verdict(const View& view) const override;
  Caption caption(const View& view, const std::optional<Target>& hover) const override;
  void paintWorld(QPainter& painter, const Frame& frame) const override;
};

}  // namespace triptych::ui
