#include "ui/hex/fixed_point/refinement_figure.h"

#include "ui/hex/fixed_point/map_figure.h"
#include "ui/kit/paint/numbers.h"

namespace triptych::ui {

using namespace hex;
using enum Series::Kind;

Verdict RefinementFigure::verdict(const View&) const {
  const Facts facts = analysis().facts();
  Verdict verdict{analysis().isFinished ? tr("Nothing to refine") : tr("Working…"),
                  Tone::Neutral,
                  tr("Will it settle?"),
                  {},
                  {}};
  const auto side = facts.get(fact::kFinestSide);
  if (!side) return verdict;
  if (const auto settles = facts.get(fact::kSettles)) {
    verdict.headline = *settles ? tr("It settles") : tr("It does not shrink");
    verdict.tone = *settles ? Tone::Good : Tone::Bad;
  }
  verdict.rows = {
      rowOf(tr("Finest side"), facts[fact::kFinestSide]),
      {tr("Point"), pointText(facts.at(fact::kFinestX), facts.at(fact::kFinestY), *side),
       fact::kFinestX},
      {tr("It moves by"), roughText(facts.at(fact::kFinestResidual).value), fact::kFinestResidual},
      rowOf(tr("Cells looked at"), facts[fact::kFinestEvaluations])};
  verdict.basis = tr("A fresh walk on each board.");
  return verdict;
}

Caption RefinementFigure::caption(const View& view, const std::optional<Target>&) const {
  if (view.hides(fact::kFinestEvaluations))
    return tr("A board of side n has n² cells. How many must the walk look at?");
  const Facts facts = analysis().facts();
  if (!facts[fact::kSettles].isKnown()) return {};
  if (facts.at(fact::kFinestResidual).value == 0)
    return tr(
        "The walk meets a point that does not move at all. A move of 0 has no place on the "
        "logarithmic axis.");
  return !facts.at(fact::kSettles)
             ? tr("The move does not shrink, so the map may be discontinuous. The point that "
                  "the walk finds is not fixed.")
             : tr("For a smooth map the move falls like 1/n. The walk usually looks at only a few "
                  "times n of the n² cells, though a wavy map can take many more.");
}

std::vector<PlacedChart> RefinementFigure::charts(const Frame& frame) const {
  const Style& style = frame.style;
  Series x{Line, style.accent(), "x"};
  Series y{DashedLine, style.ink(), "y"};
  Series residuals{Dots, style.accent(), tr("residual")};
  Series evaluations{Dots, style.accent(), tr("evaluations")};
  for (const auto& [side, point] : analysis().found) {
    if (frame.view.hides(fact::kFinestEvaluations)) break;
    x.points.append({1.0 * side, point.point.x});
    y.points.append({1.0 * side, point.point.y});
    residuals.points.append({1.0 * side, point.residual});
    evaluations.points.append({1.0 * side, static_cast<double>(point.evaluations)});
  }
  residuals.size = evaluations.size = 7;
  const Axis sides = logAxis(2, 2e6, 4).named("n");
  return {{{tr("The point, against the side n"),
            logAxis(2, 2e6, 7).named("n"),
            linearAxis(0, 1, 3),
            {x, y},
            true},
           {8, 4, 784, 190}},
          {{tr("How far it moves; dashed: 1/n"),
            sides,
            logAxis(1e-9, 1, 4),
            {{DashedLine, style.muted(), {}, {{2, 0.5}, {2e6, 5e-7}}}, residuals}},
           {8, 204, 388, 272}},
          {{tr("Cells looked at; dashed: all n² cells"),
            sides,
            logAxis(1, 4e12, 5),
            {{DashedLine, style.muted(), {}, {{2, 4}, {2e6, 4e12}}}, evaluations}},
           {404, 204, 388, 272}}};
}

}  // namespace triptych::ui
