#include "ui/three_player/derivation/state_formula.h"

#include "ui/kit/text/typeset.h"
#include "ui/kit/vector/recorder.h"
#include "ui/three_player/names.h"
#include "ui/three_player/state_triangle.h"

namespace triptych::ui {

namespace {

// In ems.
constexpr double kTriangleSide = 2.7;
constexpr double kAxisHeight = 0.25;

}  // namespace

StateFormula& StateFormula::add(const QString& tex, const QColor& colour) {
  const MathBox box = typeset({tex, true})->joined();
  pieces_.push_back({box, colour.isValid() ? colour : frame_->style.ink(), box.width, tex});
  return *this;
}

StateFormula& StateFormula::valueOf(three_player::State state, const QColor& colour) {
  if (kShowBits.of(frame_->view))
    return add("f(\\mathsf{" + nameOf(state).replace("·", "{\\cdot}") + "})", colour);
  add("f\\!\\biggl(", colour);
  pieces_.push_back({state, {}, kTriangleSide});
  return add("\\biggr)", colour);
}

void StateFormula::paint(QPainter& painter, const QRectF& area, double pixels) const {
  double width = 0;
  for (const Piece& piece : pieces_) width += piece.width;
  const double em = std::min(pixels, area.width() / width);
  for (QPointF place(area.left(), area.center().y()); const Piece& piece : pieces_) {
    if (const auto* box = std::get_if<MathBox>(&piece.content)) {
      const QPointF origin = place + QPointF(0, kAxisHeight * em);
      paintAsFormula(painter,
                     {piece.tex, piece.colour, piece.width, {em, 0, 0, em, origin.x(), origin.y()}},
                     [&] { box->paint(painter, origin, em, piece.colour); });
    } else {
      paintStateTriangle(painter, place + QPointF(piece.width * em / 2, 0), kTriangleSide * em,
                         std::get<three_player::State>(piece.content), frame_->style);
    }
    place.rx() += piece.width * em;
  }
}

}  // namespace triptych::ui
