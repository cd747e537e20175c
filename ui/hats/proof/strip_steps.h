#pragma once

// The steps of the proof that are marks on a strip.

#include "core/hats/edges.h"
#include "ui/hats/hats_state.h"
#include "ui/kit/page/figure.h"

namespace triptych::ui {

FigurePtr admissiblePathStep(const HatsState& state);
FigurePtr averageStep(const HatsState& state);

enum class ClosingStage { HeavyEdge, Grown, Closed };
/// On the current strategy or, if that is balanced, on a copy with one guess changed.
FigurePtr closingStep(const HatsState& state, ClosingStage stage);

/// These two use the current strategy if it is balanced.
FigurePtr edgeKindStep(const HatsState& state, hats::EdgeColour colour);
FigurePtr characteristicStep(const HatsState& state);

/// The typical strategy of characteristic 0, 2 or 3 for the current N.
FigurePtr caseStep(const HatsState& state, int characteristic);

/// Checks the lemmas on the current strategy, and points at an edge that breaks one.
FigurePtr lemmaCheck(const HatsState& state);

}  // namespace triptych::ui
