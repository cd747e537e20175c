#pragma once

#include "core/pages/hats/checked_strategy.h"
#include "ui/kit/page/page.h"

namespace triptych::ui {

/// The subject of every view that can show whether some N players win.
Subjects aboutTheCycle(const Json& state, const View& view);

/// Wins or loses, with the count, the chance, the balance and the characteristic.
Verdict strategyVerdict(const Facts& facts);

/// Its colour and its continuations, as a sentence.
QString describeEdge(const CheckedStrategy& checked, hats::Edge edge);

/// Whether it wins and, if not, a deal that defeats it.
QString describeTest(const CheckedStrategy& checked);

}  // namespace triptych::ui
