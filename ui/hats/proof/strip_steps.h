#pragma once

// The steps of the proof that are marks on a strip.

#include "core/hats/edges.h"
#include "core/pages/hats/hats_state.h"
#include "ui/kit/page/paned_figure.h"

namespace triptych::ui {

PanePtr admissiblePathStep(const HatsState& state);
PanePtr averageStep(const HatsState& state);

enum class ClosingStage { HeavyEdge, Grown, Closed };
/// On the current strategy or, if that is balanced, on a copy with one guess changed.
PanePtr closingStep(const HatsState& state, ClosingStage stage);

/// These two use the current strategy if it is balanced.
PanePtr edgeKindStep(const HatsState& state, hats::EdgeColour colour);
PanePtr characteristicStep(const HatsState& state);

/// The typical strategy of characteristic 0, 2 or 3 for the current N.
PanePtr caseStep(const HatsState& state, int characteristic);

/// Checks the lemmas on the current strategy, and points at an edge that breaks one.
PanePtr lemmaCheck(const HatsState& state);

}  // namespace triptych::ui
