#include "ui/three_player/variants/variants_figure.h"

#include "ui/kit/paint/drawing.h"
#include "ui/kit/paint/numbers.h"
#include "ui/three_player/names.h"
#include "ui/three_player/simulation_charts.h"

namespace triptych::ui {

using namespace three_player;

namespace {

constexpr QRectF kCharts(300, 4, 494, 472);

constexpr QPointF kTableCentre(154, 246);

// A fraction in full while it is short enough to read.
Row exactRow(const QString& label, const Facts& facts, FactKey<Fraction> key) {
  const Fraction value = facts.at(key);
  const QString full = fractionText(value);
  if (full.size() <= 8) return {label, exactText(value, 4), key};
  return {label, decimalText(value, value < 1'000'000 ? 4 : 0), key,
          full.size() <= 34
              ? VariantsFigure::tr("exactly %1").arg(full)
              : VariantsFigure::tr("a fraction of %1 digits").arg(grouped(full.size() - 1))};
}

}  // namespace

Meeting VariantsFigure::chosenPair(const View& view) const {
  const int players = state().rules.players;
  const Meeting pair = kMeetingTarget.in(view.selection).value_or(Meeting());
  return pair.first < pair.second && pair.second < players ? pair : Meeting{0, players - 1};
}

Verdict VariantsFigure::verdict(const View&) const {
  const Facts facts = analysis().facts(0);
  const auto rounds = [](const Estimate& estimate) {
    const double mean = estimate.value;
    return tr("≈ %1 rounds")
        .arg(mean, 0, mean < 1e7 ? 'f' : 'e', mean < 1000 || mean >= 1e7 ? 2 : 0);
  };
  Verdict verdict{analysis().missing().empty() ? tr("Stopped") : tr("Working…"),
                  Tone::Neutral,
                  tr("How long is a game?"),
                  {},
                  tr("Sampled, with a 95% interval.")};
  if (const auto exact = facts.get(fact::kMean)) {
    verdict.headline = fractionText(*exact).size() <= 5
                           ? tr("%1 rounds on average").arg(fractionText(*exact))
                           : rounds(facts.at(fact::kMeanDecimal));
    verdict.rows = {exactRow(tr("Mean"), facts, fact::kMean),
                    exactRow(tr("Variance"), facts, fact::kVariance)};
    verdict.basis = tr("Exact, by equations. The bars are from a simulation.");
  } else if (const auto decimal = facts.get(fact::kMeanDecimal)) {
    verdict.headline = rounds(*decimal);
    verdict.rows = {
        {tr("Mean"), "≈ " + QString::number(decimal->value, 'f', 10), fact::kMeanDecimal}};
    verdict.basis = tr("Solved in floating point; sampled with a 95% interval.");
  } else if (const auto sampled = facts.get(fact::kSampledMean)) {
    verdict.headline = rounds(*sampled);
  }
  const std::uint64_t underWay = analysis().run.roundsUnderWay();
  verdict.rows.push_back(simulatedRow(facts));
  verdict.rows.push_back(
      rowOf(tr("Games"), facts[fact::kGames],
            underWay > 0 ? tr("and %1 more rounds").arg(grouped(underWay)) : QString()));
  return verdict;
}

Caption VariantsFigure::caption(const View& view, const std::optional<Target>& hover) const {
  if (const auto pair = kMeetingTarget.in(hover); pair && pair->second < state().rules.players)
    return tr("Player %1 beats player %2 with chance %3.")
        .arg(pair->first + 1)
        .arg(pair->second + 1)
        .arg(fractionText(state().rules.chance(pair->first, pair->second)));
  const QString rule =
      state().rules.players == 3 ? QString() : tr("The loser goes to the back of the line. ");
  if (view.hides(fact::kMean))
    return rule + tr("Each must beat each of the others. How long will that take?");
  return {rule + (state().rules.isFair() ? tr("Every round is a toss of a coin.")
                                         : tr("An arrow points from the likelier winner.")),
          tr("Click a player to vary her strength, or a line to set its odds.")};
}

VariantsFigure::Pairing VariantsFigure::pairingAt(const Spot& spot, const Frame& frame) const {
  const Rules& rules = state().rules;
  auto [first, second] = *kMeetingTarget.in(spot.target);
  const bool lit = frame.hover == spot.target ||
                   (rules.players > 3 && chosenPair(frame.view) == Meeting{first, second});
  if (rules.chance(first, second) < Fraction(1, 2)) std::swap(first, second);
  const Fraction chance = rules.chance(first, second);
  const bool even = chance == Fraction(1, 2);
  const QPointF along = unit(seatOf(second) - seatOf(first)) * 25;
  const QColor unlit = even ? frame.style.faint() : frame.style.ink();
  return {.line = straight(seatOf(first) + along, seatOf(second) - along),
          .label = spot.area.center(),
          .chance = chance,
          .colour = lit ? frame.style.accent() : unlit,
          .even = even,
          .lit = lit};
}

void VariantsFigure::paintPairings(QPainter& painter, const Frame& frame) const {
  const Style& style = frame.style;
  std::vector<Pairing> pairings;
  for (const Spot& spot : spots(frame.view))
    if (kMeetingTarget.in(spot.target)) pairings.push_back(pairingAt(spot, frame));
  for (const Pairing& pairing : pairings) {
    if (pairing.even)
      painter.strokePath(pairing.line, roundPen(pairing.colour, pairing.lit ? 3 : 1.6));
    else
      drawArrow(painter, pairing.line, roundPen(pairing.colour, 6 * pairing.chance.get_d() - 1),
                17);
  }
  for (const Pairing& pairing : pairings) {
    if (pairing.even && !pairing.lit && state().rules.players > 4) continue;
    const QString text = chanceText(pairing.chance);
    const int size = state().rules.players > 5 ? 13 : 18;
    const Type type =
        shrunkToFit(text, {size, pairing.lit ? style.accent() : style.ink(), QFont::DemiBold}, 84);
    drawCard(painter, centredAt(pairing.label, {labelWidth(text, type) + size / 1.5, size * 1.45}),
             8, style.surface(), QPen(pairing.colour, 1));
    drawLabel(painter, pairing.label, text, type);
  }
}

void VariantsFigure::paintWorld(QPainter& painter, const Frame& frame) const {
  const Style& style = frame.style;
  const Rules& rules = state().rules;
  paintPairings(painter, frame);
  for (int player = 0; player < rules.players; ++player) {
    drawDisc(painter, seatOf(player), 21, player == state().varied ? style.accent() : style.ink());
    drawLabel(painter, seatOf(player), QString::number(player + 1),
              {22, style.surface(), QFont::Bold});
  }
  ChartSheet::paintWorld(painter, frame);
  if (frame.view.shows(fact::kMean)) return;
  drawCard(painter, kCharts, 12, style.shade());
  drawLabel(painter, kCharts.center(), tr("Guess the mean first"), {20, style.muted()});
}

std::vector<PlacedChart> VariantsFigure::charts(const Frame& frame) const {
  if (frame.view.hides(fact::kMean)) return {};
  const Histogram& lengths = analysis().run.soFar().lengths();
  const VariantSolution none;
  const VariantSolution& solution = analysis().solution ? *analysis().solution : none;
  auto longest = static_cast<int>(solution.chances.size()) - 1;
  if (longest < 0)
    longest = lengths.size() == 0
                  ? 100
                  : 50 * (1 + static_cast<int>(std::min(lengths.mean(), 20'000.0) * 2.4 / 50));
  Chart distribution =
      lengthChart(lengths, longest, solution.chances, solution.fairChances, frame.style);
  distribution.hasLegend = true;
  return {{distribution, kCharts.adjusted(0, 0, 0, -226)},
          {strengthChart(frame.style), kCharts.adjusted(0, 256, 0, 0)}};
}

std::vector<Spot> VariantsFigure::spots(const View&) const {
  std::vector<Spot> all;
  for (int first = 0; first < state().rules.players; ++first) {
    all.push_back({kSeatTarget(first), centredAt(seatOf(first), {42, 42})});
    for (int second = first + 1; second < state().rules.players; ++second)
      all.push_back({kMeetingTarget({first, second}),
                     centredAt(labelOf(first, second),
                               QSizeF(44, 30) * (state().rules.players > 5 ? 0.6 : 1))});
  }
  return all;
}

QPointF VariantsFigure::seatOf(int player) const {
  return kTableCentre + onCircle(-1.0 * player / state().rules.players, 120);
}

QPointF VariantsFigure::labelOf(int first, int second) const {
  // In a crowd, neighbours stand too close for a label between them.
  const int players = state().rules.players;
  if (players > 5 && (second - first == 1 || second - first == players - 1))
    return between(kTableCentre, between(seatOf(first), seatOf(second), 0.5), 1.16);
  // Diameters all cross in the middle.
  return between(seatOf(first), seatOf(second), 2 * (second - first) == players ? 0.32 : 0.5);
}

Chart VariantsFigure::strengthChart(const Style& style) const {
  using enum Series::Kind;
  Series line{Line, style.accent(), state().rules.players > 4 ? tr("simulated") : tr("solved")};
  Series band{Band, mix(style.surface(), style.accent(), 0.25), tr("95%")};
  double most = 1;
  for (const auto& [percent, mean, margin] :
       analysis().curve ? *analysis().curve : StrengthCurve()) {
    const double x = percent;
    line.points.append({x, mean});
    if (std::isfinite(mean)) most = std::max(most, mean);
    if (!margin) continue;
    band.points.append({x, mean + *margin});
    band.lower.append({x, mean - *margin});
  }
  const QString title = line.points.isEmpty()
                            ? tr("Mean rounds, by player %1's chance: not yet known")
                            : tr("Mean rounds, by player %1's chance in each of her rounds");
  return {title.arg(state().varied + 1),
          linearAxis(10, 90, 9, "%").named(tr("her chance, %")),
          linearAxis(0, 1.05 * most, 5),
          {band, line}};
}

}  // namespace triptych::ui
