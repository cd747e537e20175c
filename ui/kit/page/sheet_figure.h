#pragma once

#include "ui/kit/page/figure.h"

namespace triptych::ui {

/// The world that sheets are drawn in. It is fitted whole, so a sheet looks the same at any size.
inline constexpr QRectF kSheet{0, 0, 800, 480};

/// A target, and the area of the world that it takes.
struct Spot {
  Target target;
  QRectF area;
};

/// A figure of fixed proportions whose targets can be listed.
class SheetFigure : public Figure {
 public:
  /// Where they overlap, the first is hit.
  virtual std::vector<Spot> spots(const View&) const { return {}; }

  Layout layout(QSizeF frame, const View&) const override { return {kSheet, {{}, frame}}; }

  std::optional<Target> hitTest(QPointF point, const Frame& frame) const override {
    for (const Spot& spot : spots(frame.view))
      if (spot.area.contains(frame.projection.toWorld(point))) return spot.target;
    return std::nullopt;
  }

  std::vector<Handle> handles(const Frame& frame, const std::optional<Target>&) const override {
    std::vector<Handle> all;
    for (const Spot& spot : spots(frame.view)) all.push_back({spot.target, spot.area.center()});
    return all;
  }
};

}  // namespace triptych::ui
