#include "ui/hex/fixed_point/refinement_figure.h"

#include "ui/hex/fixed_point/map_figure.h"
#include "ui/kit/paint/numbers.h"

namespace triptych::ui {

using enum Series::Kind;

Verdict RefinementFigure::verdict(const View&) const {
  Verdict verdict{finished ? tr("Nothing to refine") : tr("Working…"),
                  Tone::Neutral,
                  tr("Will it settle?"),
                  {},
                  {}};
  if (found.empty()) return verdict;
  const auto& [side, finest] = *found.rbegin();
  if (finished)
    verdict.headline = residualShrinks(found) ? tr("It settles") : tr("It does not shrink");
  if (finished) verdict.tone = residualShrinks(found) ? Tone::Good : Tone::Bad;
  verdict.facts = {{tr("Finest side"), grouped(side), false},
                   {tr("Point"), pointText(finest.point, side)},
                   {tr("It moves by"), roughText(finest.residual)},
                   {tr("Evaluations"), grouped(finest.evaluations)}};
  verdict.basis = tr("A fresh walk on each board.");
  return verdict;
}

Caption RefinementFigure::caption(const View& view, const std::optional<Target>&) const {
  if (view.answersHidden)
    return tr("A board of side n has n² cells. How many must the walk look at?");
  if (found.empty() || !finished) return {};
  if (found.rbegin()->second.residual == 0)
    return tr(
        "The walk meets a point that does not move at all. A move of 0 has no place on the "
        "logarithmic axis.");
  return !residualShrinks(found)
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
  for (const auto& [side, point] : found) {
    if (frame.view.answersHidden) break;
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
          {{tr("Evaluations; dashed: all n² cells"),
            sides,
            logAxis(1, 4e12, 5),
            {{DashedLine, style.muted(), {}, {{2, 4}, {2e6, 4e12}}}, evaluations}},
           {404, 204, 388, 272}}};
}

}  // namespace triptych::ui
