#pragma once

// Which reader a file goes to. Failures are InputErrors.

#include "ui/kit/page/page.h"

namespace triptych::ui {

/// Null for a lecture. Pasted text has no name, and is never a lecture.
const Page* pageThatReads(const QString& name, const QByteArray& bytes, const Catalogue& catalogue);

/// Reads a file as Open would, but without a display, so that a command can refuse it.
void checkOpens(const QString& path, const Catalogue& catalogue);

}  // namespace triptych::ui
