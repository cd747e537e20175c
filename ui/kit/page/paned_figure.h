#pragma once

#include "ui/kit/page/figure.h"

namespace triptych::ui {

using PanePtr = std::shared_ptr<const Figure>;

/// A figure that shows one of several others, as the view chooses.
class PanedFigure : public Figure {
 public:
  Parts needs(const View& view) const override { return pane(view).needs(view); }
  Steps steps(const View& view) const override { return pane(view).steps(view); }
  Verdict verdict(const View& view) const override { return pane(view).verdict(view); }
  Caption caption(const View& view, const std::optional<Target>& hover) const override {
    return pane(view).caption(view, hover);
  }
  Layout layout(QSizeF frame, const View& view) const override {
    return pane(view).layout(frame, view);
  }
  void paintWorld(QPainter& painter, const Frame& frame) const override {
    pane(frame.view).paintWorld(painter, frame);
  }
  void paintOverlay(QPainter& painter, const Frame& frame) const override {
    pane(frame.view).paintOverlay(painter, frame);
  }
  Skeleton skeleton(const Frame& frame) const override { return pane(frame.view).skeleton(frame); }
  std::vector<PlacedChart> charts(const Frame& frame) const override {
    return pane(frame.view).charts(frame);
  }
  std::optional<Target> hitTest(QPointF point, const Frame& frame) const override {
    return pane(frame.view).hitTest(point, frame);
  }
  std::vector<Handle> handles(const Frame& frame,
                              const std::optional<Target>& near) const override {
    return pane(frame.view).handles(frame, near);
  }

 protected:
  virtual const Figure& pane(const View& view) const = 0;
};

}  // namespace triptych::ui
