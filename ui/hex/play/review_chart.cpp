#include "ui/hex/play/review_chart.h"

#include <QPainter>

#include <algorithm>
#include <array>

#include "ui/hex/board_painter.h"
#include "ui/kit/paint/drawing.h"

namespace triptych::ui {
using namespace hex;

void ReviewChart::paint(QPainter& painter, int current, const Style& style) const {
  const Type label{14, style.muted(), QFont::Normal, Qt::AlignRight};
  drawCard(painter, plot_, 0, style.shade());
  painter.strokePath(
      straight({plot_.left(), plot_.center().y()}, {plot_.right(), plot_.center().y()}),
      QPen(style.faint(), 1, Qt::DotLine));
  drawLabel(painter, plot_.topLeft() + QPointF(-10, 4), tr("Black wins"), label);
  drawLabel(painter, {plot_.left() - 10, plot_.center().y()}, tr("even"), label);
  drawLabel(painter, plot_.bottomLeft() - QPointF(10, 4), tr("White wins"), label);
  const double now = placeOf(current).x();
  painter.strokePath(straight({now, plot_.top()}, {now, plot_.bottom()}), QPen(style.ink(), 1.5));

  // By how many ends are proved. A jump from an estimate to a proof says nothing of the move.
  const std::array pens{roundPen(style.muted(), 1.8), QPen(style.muted(), 1, Qt::DotLine),
                        roundPen(style.accent(), 4)};
  for (int step = 1; step <= review_.moves(); ++step) {
    const Assessment& before = review_.after(step - 1);
    const Assessment& after = review_.after(step);
    const int provedEnds =
        (before.winner != Colour::Empty ? 1 : 0) + (after.winner != Colour::Empty ? 1 : 0);
    if (before.searched > 0 && after.searched > 0)
      painter.strokePath(straight(placeOf(step - 1), placeOf(step)), pens[provedEnds]);
  }
  for (int step = 1; step <= review_.moves(); ++step) {
    if (review_.faultOf(step) == Review::Fault::Proved)
      drawDisc(painter, placeOf(step), 6.5, style.bad(), QPen(style.surface(), 1.5));
    if (review_.faultOf(step) == Review::Fault::Likely)
      drawDisc(painter, placeOf(step), 5.5, style.surface(), QPen(style.bad(), 2.5));
  }
  drawKey(painter, {plot_.center().x(), plot_.bottom() + 16},
          {{style.muted(), tr("estimated"), KeyItem::Shape::Line},
           {style.accent(), tr("proved"), KeyItem::Shape::Line},
           {style.bad(), tr("a proved mistake"), KeyItem::Shape::Dot},
           {style.bad(), tr("a likely mistake"), KeyItem::Shape::Ring},
           {walkColour(), tr("the last stone"), KeyItem::Shape::Ring}},
          style);
}

int ReviewChart::stepAt(QPointF point) const {
  return std::clamp(
      qRound((point.x() - plot_.left()) / plot_.width() * std::max(1, review_.moves())), 0,
      review_.moves());
}

QPointF ReviewChart::placeOf(int step) const {
  return {plot_.left() + plot_.width() * step / std::max(1, review_.moves()),
          plot_.bottom() - plot_.height() * review_.after(step).chance()};
}

}  // namespace triptych::ui
