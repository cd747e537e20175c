#pragma once

#include <QString>

namespace triptych::ui {

/// The letters and digits of a text, joined by hyphens: safe in any folder, shell or LaTeX file.
QString safeFileName(const QString& text);

/// With leading zeros, so that `count` names sort in order.
QString paddedNumber(int number, int count, int leastDigits);

}  // namespace triptych::ui
