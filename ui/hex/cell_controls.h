#pragma once

#include <QObject>

#include "ui/kit/page/page_controls.h"

namespace triptych::ui {

/// The controls of a page on which a click gives a "cell" its next colour, and a drag spreads that.
template <class PageFigure>
class CellControls : public ControlsFor<PageFigure> {
 public:
  using ControlsFor<PageFigure>::ControlsFor;

  bool beginDrag(const Pointer& pointer) override {
    const auto cell = indexOf(pointer.target, "cell", INT_MAX);
    if (!cell) return false;
    brush_ = nextColour(*cell);
    drag(pointer);
    return true;
  }

  void drag(const Pointer& pointer) override {
    if (const auto cell = indexOf(pointer.target, "cell", INT_MAX)) paintCell(*cell, brush_);
  }

 protected:
  virtual int nextColour(int cell) const = 0;
  virtual void paintCell(int cell, int colour) = 0;

 private:
  int brush_ = 0;
};

}  // namespace triptych::ui
