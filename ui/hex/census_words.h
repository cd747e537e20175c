#pragma once

#include "core/pages/hex/running_census.h"
#include "ui/kit/page/verdict.h"

namespace triptych::ui {

/// A heading, in which %1 stands for the side, and the counts so far.
std::vector<Row> censusRows(const RunningCensus& census, const QString& heading);

}  // namespace triptych::ui
