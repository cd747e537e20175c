#pragma once

#include "core/pages/hex/running_census.h"
#include "ui/kit/page/verdict.h"

namespace triptych::ui {

/// A heading, and the counts so far.
std::vector<Row> censusRows(const RunningCensus& census);

}  // namespace triptych::ui
