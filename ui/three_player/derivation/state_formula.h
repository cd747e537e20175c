#pragma once

#include <variant>

#include "core/three_player/state.h"
#include "ui/kit/page/figure.h"
#include "ui/kit/text/math_box.h"

namespace triptych::ui {

/// A line of mathematics in which a state is its triangle, unless the view asks for bit strings.
class StateFormula {
 public:
  explicit StateFormula(const Frame& frame) : frame_(&frame) {}

  /// An invalid colour stands for that of text.
  StateFormula& add(const QString& tex, const QColor& colour = {});
  /// f of the state.
  StateFormula& valueOf(three_player::State state, const QColor& colour = {});

  /// From the left of the area, at half its height, and smaller if it would not fit.
  void paint(QPainter& painter, const QRectF& area, double pixels) const;

 private:
  struct Piece {
    std::variant<MathBox, three_player::State> content;
    QColor colour;
    /// In ems.
    double width;
    QString tex = {};
  };

  const Frame* frame_;
  std::vector<Piece> pieces_;
};

}  // namespace triptych::ui
