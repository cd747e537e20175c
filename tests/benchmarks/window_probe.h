#pragma once

#include <optional>

namespace triptych::bench {

void runEventsFor(int milliseconds);

/// Start-up is measured in a fresh process, for which the benchmarks start themselves again.
/// In that process this shows a window, reports on it, and returns the exit status.
std::optional<int> runProbeIfAsked();

}  // namespace triptych::bench
