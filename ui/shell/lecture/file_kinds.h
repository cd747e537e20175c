#pragma once

// Which reader a file goes to. Failures are InputErrors.

#include <functional>
#include <optional>

#include "ui/shell/lecture/lecture.h"

namespace triptych::ui {

/// Null for a lecture. Pasted text has no name, and is never a lecture.
const Page* pageThatReads(const QString& name, const QByteArray& bytes, const Catalogue& catalogue);

/// A file that is no lecture goes to `give`, with the page that reads it.
std::optional<Lecture> readAnyFile(const QString& path, const Catalogue& catalogue,
                                   const std::function<void(const Page&, const QByteArray&)>& give);

/// Reads a file as Open would, but without a display, so that a command can refuse it.
void checkOpens(const QString& path, const Catalogue& catalogue);

}  // namespace triptych::ui
