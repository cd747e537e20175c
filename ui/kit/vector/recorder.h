// The one paint engine behind the vector formats.
#pragma once

#include <QPainter>

#include <functional>

#include "ui/kit/vector/marks.h"

namespace triptych::ui {

/// The marks that `paint` makes on a page of this size. Those that cannot be seen are left out.
VectorPicture record(QSize size, const std::function<void(QPainter&)>& paint);

// A painter has no words for these two. On any other device they only call `paint`.

/// Its text keeps this end or its middle in place, or both ends if it is justified. Other text
/// keeps its middle.
void paintAligned(QPainter& painter, Qt::Alignment alignment, const std::function<void()>& paint);
/// What it paints is this formula, whose transform leads to the painter's coordinates.
void paintAsFormula(QPainter& painter, FormulaMark formula, const std::function<void()>& paint);

}  // namespace triptych::ui
