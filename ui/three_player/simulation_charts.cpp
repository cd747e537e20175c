#include "ui/three_player/simulation_charts.h"

#include <QObject>

#include <cmath>

#include "ui/kit/numbers.h"

namespace triptych::ui {

using namespace three_player;

Chart meanChart(const Simulation& simulation, const Fraction& exact, const Style& style) {
  const double truth = toDouble(exact);
  Series line{Series::Kind::Line, style.accent(), {}};
  Series band{Series::Kind::Band, mix(style.surface(), style.accent(), 0.22), {}};
  double least = truth * 0.65;
  double most = truth * 1.35;
  for (const auto& [games, mean, margin] : simulation.history()) {
    const auto x = static_cast<double>(games);
    line.points.append({x, mean});
    least = std::min(least, mean - 0.5);
    most = std::max(most, mean + 0.5);
    if (!margin) continue;
    band.points.append({x, mean + *margin});
    band.lower.append({x, mean - *margin});
  }
  const double last = std::max(10.0, static_cast<double>(simulation.games()));
  Series newest{Series::Kind::Dots, style.accent(), {}};
  if (!line.points.isEmpty()) newest.points.append(line.points.back());
  return {
      QObject::tr("Mean so far; dashed: %1").arg(fractionText(exact)),
      logAxis(1, last, 5),
      linearAxis(least, most, 5),
      {band, {Series::Kind::DashedLine, style.ink(), {{1, truth}, {last, truth}}}, line, newest}};
}

Chart lengthChart(const Histogram& lengths, const std::vector<Fraction>& exact,
                  const Style& style) {
  Series bars{Series::Kind::Bars, mix(style.surface(), style.accent(), 0.5), {}};
  Series dots{Series::Kind::Dots, style.ink(), {}};
  double tallest = 0;
  for (std::size_t rounds = 0; rounds < exact.size(); ++rounds) {
    if (exact[rounds] == 0) continue;
    const auto x = static_cast<double>(rounds);
    const double seen = 100.0 * static_cast<double>(lengths.count(rounds)) /
                        std::max(1.0, static_cast<double>(lengths.size()));
    bars.points.append({x, seen});
    dots.points.append({x, 100 * toDouble(exact[rounds])});
    tallest = std::max({tallest, seen, 1.15 * dots.points.back().y()});
  }
  return {QObject::tr("Rounds in a game; dots: exact"),
          linearAxis(dots.points.front().x() - 1, dots.points.back().x() + 1, 7),
          linearAxis(0, 1.02 * tallest, 4, "%"),
          {bars, dots}};
}

QString estimateText(const Histogram& lengths) {
  const auto margin = lengths.margin95();
  if (!margin) return QString::number(lengths.mean());
  const int places =
      *margin > 0 ? std::max(1, 1 - static_cast<int>(std::floor(std::log10(*margin)))) : 1;
  return QString("%1 ± %2").arg(lengths.mean(), 0, 'f', places).arg(*margin, 0, 'f', places);
}

}  // namespace triptych::ui
