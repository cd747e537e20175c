#pragma once

// The file in which a bench is kept between runs. It is JSON, with a format number of its own.

#include "ui/shell/work/bench.h"

namespace triptych::ui {

QByteArray benchText(const Bench::Contents& contents);
/// What is absent keeps its opening value. Throws an InputError.
Bench::Contents readBench(const Field& root, const Catalogue& catalogue);

/// Each piece of hand-made work once, by the first page that has it. Empty if there is none.
QString describeWork(const Bench::Contents& contents, const Catalogue& catalogue);

}  // namespace triptych::ui
