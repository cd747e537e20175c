#pragma once

#include "ui/hex/surfaces/surface_figure.h"

namespace triptych::ui {

inline constexpr Switch kRolled = offByDefault("rolled");

/// A glued board in space. Step 0 is flat, step 1 a cylinder, and step 2 a torus.
class RolledFigure : public SurfaceFigure {
  Q_DECLARE_TR_FUNCTIONS(RolledFigure)

 public:
  using SurfaceFigure::SurfaceFigure;

  Steps steps(const View& view) const override;
  Caption caption(const View& view, const std::optional<Target>& hover) const override;
  void paintWorld(QPainter& painter, const Frame& frame) const override;
  std::vector<Spot> spots(const View&) const override { return {}; }
};

}  // namespace triptych::ui
