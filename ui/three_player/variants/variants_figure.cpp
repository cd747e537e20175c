#include "ui/three_player/variants/variants_figure.h"

#include "ui/kit/paint/drawing.h"
#include "ui/kit/paint/numbers.h"
#include "ui/three_player/simulation_charts.h"

namespace triptych::ui {

using namespace three_player;

namespace {

constexpr QRectF kCharts(300, 4, 494, 472);

constexpr QPointF kTableCentre(154, 246);

std::shared_ptr<const StrengthCurve> curveOf(const Variant& state,
                                             const std::stop_token& stop = {}) {
  const bool isSimulated = state.rules.players > 4;
  return std::make_shared<StrengthCurve>(
      isSimulated && state.stopped
          ? StrengthCurve()
          : strengthCurve(state.rules, state.varied, state.simulation.seed, stop));
}

// A fraction in full while it is short enough to read.
Fact exactFact(const QString& label, const Fraction& value) {
  const QString full = fractionText(value);
  const QString decimal = decimalText(value, value < 1'000'000 ? 4 : 0);
  if (full.size() <= 8) return {label, exactText(value, 4)};
  return {label, decimal, true,
          full.size() <= 34
              ? VariantsFigure::tr("exactly %1").arg(full)
              : VariantsFigure::tr("a fraction of %1 digits").arg(grouped(full.size() - 1))};
}

}  // namespace

VariantsFigure::VariantsFigure(Variant state, const VariantsFigure* previous)
    : state_(std::move(state)),
      run_(state_.rules, state_.simulation, previous ? &previous->run_ : nullptr) {
  if (previous && previous->state_.rules == state_.rules) {
    const Variant& before = previous->state_;
    solution_ = previous->solution_;
    if (before.varied == state_.varied && before.simulation.seed == state_.simulation.seed &&
        before.stopped == state_.stopped)
      curve_ = previous->curve_;
  }
  if (state_.rules.players > 3) return;
  if (!solution_) solution_ = std::make_shared<VariantSolution>(solveVariant(state_.rules));
  if (!curve_) curve_ = curveOf(state_);
}

std::pair<int, int> VariantsFigure::chosenPair(const View& view) const {
  const auto [first, second] = std::div(indexOf(view.selection, "pair", 64).value_or(0), 8);
  return first < second && second < state_.rules.players ? std::pair(first, second)
                                                         : std::pair(0, state_.rules.players - 1);
}

void VariantsFigure::compute(const std::stop_token& stop, const Publish& publish) const {
  VariantsFigure latest = *this;
  const auto show = [&] {
    if (!stop.stop_requested()) publish(std::make_shared<VariantsFigure>(latest));
  };
  // What is solved comes first, since a simulation may take for ever.
  if (!solution_)
    latest.solution_ = std::make_shared<VariantSolution>(solveVariant(state_.rules, stop));
  show();
  if (!curve_ && state_.rules.players <= 4) latest.curve_ = curveOf(state_, stop);
  run_.carryOn(stop, [&](SimulationRun run) {
    latest.run_ = std::move(run);
    show();
  });
  if (!latest.curve_) latest.curve_ = curveOf(state_, stop);
  show();
}

std::optional<Json> VariantsFigure::frozenState() const {
  constexpr double kMostRounds = 2e9;
  if (isComplete() || state_.stopped) return std::nullopt;  // That count has been reached once.
  // Roughly, a game waits for its least likely result, and each pair has its share of the rounds.
  double meetings = 2;
  for (const auto& [pair, chance] : state_.rules.odds)
    meetings = std::max({meetings, 1 / toDouble(chance), 1 / toDouble(1 - chance)});
  const double guess = meetings * state_.rules.players * (state_.rules.players - 1) / 2;
  const double rounds = solution_ ? solution_->mean.value_or(guess) : guess;
  if (rounds * static_cast<double>(*state_.simulation.games) < kMostRounds) return std::nullopt;
  Variant frozen = state_;
  frozen.simulation.games = gamesPlayed();
  frozen.stopped = true;
  return frozen.toJson();
}

Verdict VariantsFigure::verdict(const View&) const {
  const Histogram& lengths = run_.soFar().lengths();
  const auto rounds = [](double mean) {
    return tr("≈ %1 rounds")
        .arg(mean, 0, mean < 1e7 ? 'f' : 'e', mean < 1000 || mean >= 1e7 ? 2 : 0);
  };
  Verdict verdict{isComplete() ? tr("Stopped") : tr("Working…"),
                  Tone::Neutral,
                  tr("How long is a game?"),
                  {},
                  tr("Sampled, with a 95% interval.")};
  if (solution_ && solution_->exact) {
    const auto& [mean, variance] = *solution_->exact;
    verdict.headline = fractionText(mean).size() <= 5 ? tr("%1 rounds").arg(fractionText(mean))
                                                      : rounds(*solution_->mean);
    verdict.facts = {exactFact(tr("Mean"), mean), exactFact(tr("Variance"), variance)};
    verdict.basis = tr("Solved exactly; sampled with a 95% interval.");
  } else if (solution_ && solution_->mean) {
    verdict.headline = rounds(*solution_->mean);
    verdict.facts = {{tr("Mean"), "≈ " + QString::number(*solution_->mean, 'f', 10)}};
    verdict.basis = tr("Solved in floating point; sampled with a 95% interval.");
  } else if (lengths.size() > 0) {
    verdict.headline = rounds(lengths.mean());
  }
  verdict.facts.push_back({tr("Simulated"), estimateText(lengths)});
  verdict.facts.push_back({tr("Games"), grouped(lengths.size()), false,
                           run_.roundsUnderWay() > 0
                               ? tr("and %1 more rounds").arg(grouped(run_.roundsUnderWay()))
                               : QString()});
  return verdict;
}

Caption VariantsFigure::caption(const View& view, const std::optional<Target>& hover) const {
  if (const auto pair = indexOf(hover, "pair", 64))
    return tr("Player %1 beats player %2 with chance %3.")
        .arg(*pair / 8 + 1)
        .arg(*pair % 8 + 1)
        .arg(fractionText(state_.rules.chance(*pair / 8, *pair % 8)));
  const QString rule =
      state_.rules.players == 3 ? QString() : tr("The loser goes to the back of the line. ");
  if (view.answersHidden)
    return rule + tr("Each must beat each of the others. How long will that take?");
  return {rule + (state_.rules.isFair() ? tr("Every round is a toss of a coin.")
                                        : tr("An arrow points from the likelier winner.")),
          tr("Click a player to vary her strength, or a line to set its odds.")};
}

VariantsFigure::Pairing VariantsFigure::pairingAt(const Spot& spot, const Frame& frame) const {
  const Rules& rules = state_.rules;
  auto [first, second] = std::div(spot.target.index, 8);
  const bool lit = frame.hover == spot.target ||
                   (rules.players > 3 && chosenPair(frame.view) == std::pair(first, second));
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
    if (spot.target.kind == "pair") pairings.push_back(pairingAt(spot, frame));
  for (const Pairing& pairing : pairings) {
    if (pairing.even)
      painter.strokePath(pairing.line, roundPen(pairing.colour, pairing.lit ? 3 : 1.6));
    else
      drawArrow(painter, pairing.line, roundPen(pairing.colour, 6 * pairing.chance.get_d() - 1),
                17);
  }
  for (const Pairing& pairing : pairings) {
    if (pairing.even && !pairing.lit && state_.rules.players > 4) continue;
    const QString text = chanceText(pairing.chance);
    const int size = state_.rules.players > 5 ? 13 : 18;
    const Type type =
        shrunkToFit(text, {size, pairing.lit ? style.accent() : style.ink(), QFont::DemiBold}, 84);
    drawCard(painter, centredAt(pairing.label, {labelWidth(text, type) + size / 1.5, size * 1.45}),
             8, style.surface(), QPen(pairing.colour, 1));
    drawLabel(painter, pairing.label, text, type);
  }
}

void VariantsFigure::paintWorld(QPainter& painter, const Frame& frame) const {
  const Style& style = frame.style;
  const Rules& rules = state_.rules;
  paintPairings(painter, frame);
  for (int player = 0; player < rules.players; ++player) {
    drawDisc(painter, seatOf(player), 21, player == state_.varied ? style.accent() : style.ink());
    drawLabel(painter, seatOf(player), QString::number(player + 1),
              {22, style.surface(), QFont::Bold});
  }
  ChartSheet::paintWorld(painter, frame);
  if (!frame.view.answersHidden) return;
  drawCard(painter, kCharts, 12, style.shade());
  drawLabel(painter, kCharts.center(), tr("Guess the mean first"), {20, style.muted()});
}

std::vector<PlacedChart> VariantsFigure::charts(const Frame& frame) const {
  if (frame.view.answersHidden) return {};
  const Histogram& lengths = run_.soFar().lengths();
  const VariantSolution none;
  const VariantSolution& solution = solution_ ? *solution_ : none;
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
  for (int first = 0; first < state_.rules.players; ++first) {
    all.push_back({{"player", first}, centredAt(seatOf(first), {42, 42})});
    for (int second = first + 1; second < state_.rules.players; ++second)
      all.push_back({{"pair", 8 * first + second},
                     centredAt(labelOf(first, second),
                               QSizeF(44, 30) * (state_.rules.players > 5 ? 0.6 : 1))});
  }
  return all;
}

QPointF VariantsFigure::seatOf(int player) const {
  return kTableCentre + onCircle(-1.0 * player / state_.rules.players, 120);
}

QPointF VariantsFigure::labelOf(int first, int second) const {
  // In a crowd, neighbours stand too close for a label between them.
  const int players = state_.rules.players;
  if (players > 5 && (second - first == 1 || second - first == players - 1))
    return between(kTableCentre, between(seatOf(first), seatOf(second), 0.5), 1.16);
  // Diameters all cross in the middle.
  return between(seatOf(first), seatOf(second), 2 * (second - first) == players ? 0.32 : 0.5);
}

Chart VariantsFigure::strengthChart(const Style& style) const {
  using enum Series::Kind;
  Series line{Line, style.accent(), state_.rules.players > 4 ? tr("simulated") : tr("solved")};
  Series band{Band, mix(style.surface(), style.accent(), 0.25), tr("95%")};
  double most = 1;
  for (const auto& [percent, mean, margin] : curve_ ? *curve_ : StrengthCurve()) {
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
  return {title.arg(state_.varied + 1),
          linearAxis(10, 90, 9, "%").named(tr("her chance, %")),
          linearAxis(0, 1.05 * most, 5),
          {band, line}};
}

}  // namespace triptych::ui
