#pragma once

#include "core/common/exact.h"
#include "core/three_player/simulation.h"
#include "ui/kit/chart.h"

namespace triptych::ui {

/// The running mean with its 95% band, against the exact mean.
Chart meanChart(const three_player::Simulation& simulation, const Fraction& exact,
                const Style& style);

/// The share of games of each length as bars, under the exact chances as dots.
Chart lengthChart(const Histogram& lengths, const std::vector<Fraction>& exact, const Style& style);

/// Such as "12.43 ± 0.34", with as many decimals as the interval deserves. Needs one game.
QString estimateText(const Histogram& lengths);

}  // namespace triptych::ui
