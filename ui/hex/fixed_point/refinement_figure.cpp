#include "ui/hex/fixed_point/refinement_figure.h"

#include "ui/kit/numbers.h"

namespace triptych::ui {

using enum Series::Kind;

bool RefinementFigure::shrinks() const {
  double coarse = 0;
  for (const auto& [side, point] : found) coarse = std::max(coarse, point.residual);
  const hex::NearlyFixed& finest = found.rbegin()->second;
  return finest.isClose() && finest.residual <= std::max(1e-6, coarse / 20);
}

Verdict RefinementFigure::verdict(const View&) const {
  Verdict verdict{finished ? tr("Nothing to refine") : tr("Working…"),
                  Tone::Neutral,
                  tr("Will it settle?"),
                  {},
                  {}};
  if (found.empty()) return verdict;
  const auto& [side, finest] = *found.rbegin();
  if (finished) verdict.headline = shrinks() ? tr("It settles") : tr("It does not shrink");
  if (finished) verdict.tone = shrinks() ? Tone::Good : Tone::Bad;
  verdict.facts = {{tr("Finest side"), grouped(side), false},
                   {tr("It moves by"), QString::number(finest.residual, 'g', 2)},
                   {tr("Evaluations"), grouped(finest.evaluations)}};
  verdict.basis = tr("A fresh walk on each board.");
  return verdict;
}

QString RefinementFigure::caption(const View& view, const std::optional<Target>&) const {
  if (view.answersHidden)
    return tr("A board of side n has n² cells. How many must the walk look at?");
  if (found.empty() || !finished) return {};
  return !shrinks()
             ? tr("The residual does not shrink, so the map may be discontinuous. The point that "
                  "the walk finds is not fixed.")
             : tr("For a smooth map the residual falls like 1/n, and the walk looks at a few times "
                  "n cells out of n².");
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
