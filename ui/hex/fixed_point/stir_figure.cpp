#include "ui/hex/fixed_point/stir_figure.h"

#include <numbers>

#include "core/pages/hex/fact_names.h"
#include "ui/kit/paint/drawing.h"

namespace triptych::ui {

using namespace hex;

namespace {

constexpr int kSteps = 10;
constexpr int kPatches = MapAnalysis::kMesh - 1;
constexpr QRectF kBefore(20, 110, 260, 260);
constexpr QRectF kAfter(340, 20, 440, 440);

QPointF placeIn(const QRectF& square, Point point) {
  return {square.left() + point.x * square.width(), square.bottom() - point.y * square.height()};
}

// A colour wheel under a chequerboard, so that every part of it can be known again.
QColor pictureAt(Cell patch) {
  const QPointF fromMiddle =
      QPointF(patch.column + 0.5, patch.row + 0.5) / kPatches - QPointF(0.5, 0.5);
  const double hue = 0.5 + std::atan2(fromMiddle.y(), fromMiddle.x()) / (2 * std::numbers::pi);
  const bool isDark = (patch.column / 5 + patch.row / 5) % 2 == 0;
  return QColor::fromHsvF(static_cast<float>(hue),
                          static_cast<float>(0.2 + 0.8 * length(fromMiddle)),
                          isDark ? 0.76F : 0.98F);
}

void paintPicture(QPainter& painter, const QRectF& square, const Grid<Displacement>& mesh,
                  double share, const Style& style) {
  drawCard(painter, square, 0, style.shade(), QPen(style.faint(), 1));
  const auto corner = [&](Cell cell) {
    const Point from = pointOf(cell, MapAnalysis::kMesh);
    return placeIn(square, {from.x + share * mesh[cell].dx, from.y + share * mesh[cell].dy});
  };
  painter.save();
  painter.setRenderHint(QPainter::Antialiasing, false);  // It would show the seams between patches.
  for (int k = 0; k < kPatches * kPatches; ++k) {
    const Cell patch{k % kPatches, k / kPatches};
    const QColor colour = pictureAt(patch);
    painter.setBrush(colour);
    painter.setPen(QPen(colour, 0));
    painter.drawPolygon(QPolygonF{{corner(patch), corner(patch + Cell{1, 0}),
                                   corner(patch + Cell{1, 1}), corner(patch + Cell{0, 1})}});
  }
  painter.restore();
}

}  // namespace

Steps StirFigure::steps(const View&) const {
  return {.count = kSteps, .perSecond = 4, .stops = {kSteps}, .answerStep = kSteps};
}

Verdict StirFigure::verdict(const View& view) const {
  Verdict found = MapFigure::verdict({.step = kLastStep});
  if (view.step < kSteps)
    return {tr("Will any point stay?"), Tone::Neutral, found.question, {}, {}};
  return found;
}

Caption StirFigure::caption(const View& view, const std::optional<Target>&) const {
  const auto& map = analysis().map;
  if (view.step < kSteps || view.hides(fact::kX) || !map || !map->found)
    return tr(
        "Each point of the picture slides to where the map sends it. Must one of them end where it "
        "began?");
  return map->found->isClose()
             ? tr("The ringed point is at almost the same place in both pictures. The Hex walk in "
                  "the next tab found it.")
             : tr("The ringed point is the best that the Hex walk found, but it does move. The map "
                  "may tear there, or the board may be too coarse.");
}

void StirFigure::paintWorld(QPainter& painter, const Frame& frame) const {
  const auto& map = analysis().map;
  if (!map) return;
  const Style& style = frame.style;
  paintPicture(painter, kBefore, map->mesh, 0, style);
  paintPicture(painter, kAfter, map->mesh, frame.position / kSteps, style);
  drawLabel(painter, {kBefore.center().x(), kBefore.top() - 18}, tr("Before"), {18, style.muted()});
  drawArrow(painter,
            straight({kBefore.right() + 12, kBefore.center().y()},
                     {kAfter.left() - 12, kAfter.center().y()}),
            roundPen(style.muted(), 2.5), 12);
  if (frame.position < kSteps || frame.view.hides(fact::kX) || !map->found) return;
  for (const QRectF& square : {kBefore, kAfter}) {
    drawDisc(painter, placeIn(square, map->found->point), square.width() / 26, Qt::NoBrush,
             QPen(Qt::white, 6));
    drawDisc(painter, placeIn(square, map->found->point), square.width() / 26, Qt::NoBrush,
             QPen(Style().ink(), 3));
  }
}

}  // namespace triptych::ui
