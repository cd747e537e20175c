#pragma once

#include "ui/kit/vector/marks.h"

namespace triptych::ui {

/// A file that needs no other. Its text stays text, and a shape that recurs is written once.
QByteArray asSvg(const VectorPicture& picture, const QString& title);

}  // namespace triptych::ui
