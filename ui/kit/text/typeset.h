#pragma once

#include <memory>

#include "ui/kit/text/math_layout.h"

namespace triptych::ui {

struct Typeset {
  MathLines lines;
  /// Empty unless the formula could not be set.
  QString error = {};
  bool ranAway = false;

  /// One of its lines as one box.
  MathBox joined(std::size_t line = 0) const;
};

/// Needs the GUI thread. Recent formulas are remembered.
std::shared_ptr<const Typeset> typeset(const Tex& tex);

}  // namespace triptych::ui
