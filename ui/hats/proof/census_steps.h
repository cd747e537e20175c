#pragma once

// The steps of the proof that are settled by listing all cases.

#include "core/hats/decision.h"
#include "ui/kit/figure.h"

namespace triptych::ui {

/// Every way to colour a layer as Lemma 3(b) allows, by its number of yellow edges.
FigurePtr layerCensus();

/// The 18 ways to change one guess of a winner's first player, with the defeats of each.
FigurePtr singleChanges(int players);

/// The machine's verdict on a run of N that includes `players`. Its targets are "players", by N.
/// `decisions` is null while they are being searched for.
FigurePtr everyN(int players, std::shared_ptr<const hats::Decisions> decisions);

}  // namespace triptych::ui
