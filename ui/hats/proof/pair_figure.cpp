#include "ui/hats/proof/pair_figure.h"

#include "ui/hats/hat_drawing.h"
#include "ui/kit/paint/drawing.h"

namespace triptych::ui {

Verdict PairFigure::verdict(const View&) const {
  const auto [aIsRight, bIsRight, nobodyIs] = game_.tally();
  return {nobodyIs == 0 ? tr("Wins") : tr("Loses"),
          nobodyIs == 0 ? Tone::Good : Tone::Bad,
          tr("Can they always win?"),
          {{tr("Assignments"), QString::number(2 * game_.colours()), false},
           {tr("A is right in"), QString::number(aIsRight)},
           {tr("B is right in"), QString::number(bIsRight)},
           {tr("Nobody is right in"), QString::number(nobodyIs)}},
          tr("Enumerated.")};
}

Caption PairFigure::caption(const View& view, const std::optional<Target>&) const {
  if (view.answersHidden)
    return tr(
        "Each sees the other's hat and guesses her own. Is there a plan that covers every square?");
  return {
      game_.colours() == 2
          ? tr("They win if one bets that the hats are the same, and the other that they differ.")
          : tr("Whatever they plan, A is right once in each column and B once in each row. As 6 > "
               "3 + 2, a square is left over."),
      tr("Click a heading to change a guess.")};
}

void PairFigure::paintWorld(QPainter& painter, const Frame& frame) const {
  const Style& style = frame.style;
  const bool hidden = frame.view.answersHidden;
  for (const Spot& spot : spots(frame.view)) {
    const bool isColumn = spot.target.kind == "a-says";
    const int colour = spot.target.index;
    const QPointF centre = spot.area.center();
    drawCard(painter, spot.area, 12, frame.hover == spot.target ? style.tint() : style.surface(),
             QPen(style.line(), 1.5));
    drawLabel(painter, centre + QPointF(-2, -24), isColumn ? tr("B has") : tr("A has"),
              {22, style.ink(), QFont::DemiBold, Qt::AlignRight});
    drawHat(painter, centre + QPointF(34, -26), 54, colour, style);
    const QString guess =
        hidden ? "?" : QString::number((isColumn ? game_.ofA : game_.ofB)[colour] + 1);
    drawLabel(painter, centre + QPointF(0, 32),
              (isColumn ? tr("so A says %1") : tr("so B says %1")).arg(guess), {21, style.muted()});
  }
  for (int a = 0; a < 2; ++a)
    for (int b = 0; b < game_.colours(); ++b) paintOutcome(painter, a, b, frame);
}

void PairFigure::paintOutcome(QPainter& painter, int a, int b, const Frame& frame) const {
  const Style& style = frame.style;
  QStringList right;
  if (game_.ofA[b] == a) right << "A";
  if (game_.ofB[a] == b) right << "B";
  const QColor tone = right.isEmpty() ? style.bad() : style.good();
  drawCard(painter, cell(a, b), 12,
           frame.view.answersHidden ? style.shade() : mix(style.surface(), tone, 0.14));
  if (frame.view.answersHidden) return;
  drawMark(painter, cell(a, b).center() - QPointF(0, 22), 30, !right.isEmpty(), tone);
  drawLabel(painter, cell(a, b).center() + QPointF(0, 26),
            right.isEmpty() ? tr("nobody") : right.join(tr(" and ")), {26, tone, QFont::DemiBold});
}

std::vector<Spot> PairFigure::spots(const View&) const {
  std::vector<Spot> all{{{"b-says", 0}, cell(0, -1)}, {{"b-says", 1}, cell(1, -1)}};
  for (int b = 0; b < game_.colours(); ++b) all.push_back({{"a-says", b}, cell(-1, b)});
  return all;
}

QRectF PairFigure::cell(int a, int b) const {
  return centredAt(kSheet.center() + QPointF((b + 1 - game_.colours() / 2.0) * 190, a * 152),
                   {178, 140});
}

}  // namespace triptych::ui
