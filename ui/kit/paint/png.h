#pragma once

#include <QImage>

namespace triptych::ui {

/// For a drawing. Qt's own writer tries every filter on every row, which is much slower and
/// gains nothing on flat colours.
QByteArray asPng(const QImage& drawing, double pixelsPerInch);

}  // namespace triptych::ui
