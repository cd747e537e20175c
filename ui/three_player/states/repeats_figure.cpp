#include "ui/three_player/states/repeats_figure.h"

#include <numbers>

#include "ui/kit/numbers.h"
#include "ui/three_player/states/game_facts.h"

namespace triptych::ui {

using namespace three_player;
using enum Series::Kind;

namespace {

constexpr int kGames = 1000;
constexpr double kPapersMean = 12.4287;

double truth() {
  return toDouble(fairSolution().mean[{}]);
}
double standardError() {
  return std::sqrt(toDouble(fairSolution().variance[{}]) / kGames);
}
bool covers(const RunningMean& experiment) {
  return std::abs(experiment.mean - truth()) <= *experiment.margin;
}

}  // namespace

RepeatsFigure::RepeatsFigure(Seed seed, int repeats) {
  for (std::uint64_t first = 0; std::ssize(experiments_) < repeats; first += kGames) {
    const Histogram lengths = *playGames({}, seed, first, first + kGames);
    experiments_.push_back({kGames, lengths.mean(), lengths.margin95()});
  }
}

Verdict RepeatsFigure::verdict(const View&) const {
  const auto share = [&](std::ptrdiff_t count) {
    return percentText(fraction(count, std::ssize(experiments_)));
  };
  const auto covering = std::ranges::count_if(experiments_, covers);
  const auto further = std::ranges::count_if(experiments_, [](const RunningMean& e) {
    return std::abs(e.mean - truth()) > kPapersMean - truth();
  });
  return {tr("%1 of %2 cover").arg(grouped(covering), grouped(experiments_.size())),
          Tone::Neutral,
          tr("How many will cover?"),
          {{tr("Share that cover"), share(covering)},
           {tr("The paper's mean"), QString::number(kPapersMean), false},
           {tr("Standard errors off"),
            QString::number((kPapersMean - truth()) / standardError(), 'f', 2)},
           {tr("Runs further off"), share(further)}},
          tr("Sampled. The paper's mean is quoted.")};
}

QString RepeatsFigure::caption(const View& view, const std::optional<Target>&) const {
  if (view.answersHidden)
    return tr(
        "Each line is the 95% interval from a run of 1,000 games. How many of them will contain "
        "the true mean?");
  return tr(
      "About one interval in twenty misses the true mean. The paper's run came closer than most, "
      "which was luck.");
}

std::vector<PlacedChart> RepeatsFigure::charts(const Frame& frame) const {
  std::vector<PlacedChart> all{
      {intervalChart(!frame.view.answersHidden, frame.style), {8, 4, 784, 250}}};
  if (!frame.view.answersHidden) all.push_back({meansChart(frame.style), {8, 262, 784, 214}});
  return all;
}

Chart RepeatsFigure::intervalChart(bool withAnswers, const Style& style) const {
  const int shown = std::min(100, static_cast<int>(experiments_.size()));
  Series hits{Intervals, mix(style.surface(), style.accent(), 0.7),
              withAnswers ? tr("covers") : tr("interval")};
  Series misses{Intervals, style.bad(), tr("misses")};
  Series flags{Dots, style.bad(), {}};
  hits.size = 2.5;
  for (int k = 0; k < shown; ++k) {
    const RunningMean& experiment = experiments_[k];
    Series& series = covers(experiment) || !withAnswers ? hits : misses;
    series.points.append({k + 1.0, experiment.mean + *experiment.margin});
    series.lower.append({k + 1.0, experiment.mean - *experiment.margin});
    if (&series == &misses) flags.points.append({k + 1.0, truth() + 1.02});
  }
  Chart chart{tr("The 95% intervals of the first %1 runs").arg(shown),
              linearAxis(0, shown + 1, 11).named(tr("run")),
              linearAxis(truth() - 1.1, truth() + 1.1, 6),
              {hits, misses, flags}};
  if (withAnswers)
    chart.series.push_back({DashedLine, style.ink(), {}, {{0, truth()}, {shown + 1.0, truth()}}});
  return chart;
}

Chart RepeatsFigure::meansChart(const Style& style) const {
  constexpr int kReach = 16;
  constexpr double kWidth = 0.05;
  std::map<int, int> counts;
  for (const RunningMean& experiment : experiments_)
    ++counts[qRound((experiment.mean - truth()) / kWidth)];
  Series bars{Bars, mix(style.surface(), style.accent(), 0.5), tr("runs")};
  Series bell{Line, style.ink(), tr("normal curve")};
  bars.size = kWidth;
  double tallest = 1;
  for (int bin = -kReach; bin <= kReach; ++bin) {
    const double z = bin * kWidth / standardError();
    const double expected = static_cast<double>(experiments_.size()) * kWidth *
                            std::exp(-z * z / 2) /
                            (standardError() * std::sqrt(2 * std::numbers::pi));
    const double mean = std::round((truth() + bin * kWidth) * 100) / 100;
    bars.points.append({mean, 1.0 * counts[bin]});
    bell.points.append({mean, expected});
    tallest = std::max({tallest, 1.1 * counts[bin], 1.1 * expected});
  }
  const Series paper{.kind = Intervals,
                     .colour = style.pick(0xC27A00, 0xF7C93E),
                     .name = tr("the paper's %1").arg(kPapersMean),
                     .points = {{kPapersMean, tallest}},
                     .lower = {{kPapersMean, 0}},
                     .size = 3};
  return {tr("The means of all %1 runs").arg(grouped(experiments_.size())),
          linearAxis(truth() - 0.83, truth() + 0.83, 10).named(tr("mean")),
          linearAxis(0, tallest, 4),
          {bars, bell, paper},
          true};
}

}  // namespace triptych::ui
