#pragma once

#include <QObject>

#include "ui/hex/cells.h"
#include "ui/kit/page/page_controls.h"

namespace triptych::ui {

/// The controls of a page on which a click gives a cell its next colour, and a drag spreads that.
template <class Drawing>
class CellControls : public ControlsFor<Drawing> {
 public:
  using ControlsFor<Drawing>::ControlsFor;

  bool beginDrag(const Pointer& pointer) override {
    const auto cell = kCellTarget.in(pointer.target);
    if (!cell) return false;
    brush_ = nextColour(*cell);
    drag(pointer);
    return true;
  }

  void drag(const Pointer& pointer) override {
    if (const auto cell = kCellTarget.in(pointer.target)) paintCell(*cell, brush_);
  }

 protected:
  virtual int nextColour(int cell) const = 0;
  virtual void paintCell(int cell, int colour) = 0;

 private:
  int brush_ = 0;
};

}  // namespace triptych::ui
