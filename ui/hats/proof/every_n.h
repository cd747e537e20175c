#pragma once

#include "core/hats/decision.h"
#include "ui/kit/page/figure.h"

namespace triptych::ui {

/// The machine's verdict on a run of N that includes `players`. Its targets are "players", by N.
/// `decisions` is null while they are being searched for.
FigurePtr everyN(int players, std::shared_ptr<const hats::Decisions> decisions);

}  // namespace triptych::ui
