#pragma once

#include "core/hats/decision.h"
#include "ui/kit/page/paned_figure.h"

namespace triptych::ui {

/// The machine's verdict on a run of N that includes `players`.
/// `decisions` is null while they are being searched for.
PanePtr everyN(int players, std::shared_ptr<const hats::Decisions> decisions);

}  // namespace triptych::ui
