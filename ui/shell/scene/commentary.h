#pragma once

#include <QPainter>

#include "ui/kit/page/verdict.h"
#include "ui/kit/paint/style.h"

namespace triptych::ui {

// A figure's verdict and caption on a slide. Each is made smaller until it fits its area.

/// In a tall area the evidence is a list under the headline. In a wide one it runs on in lines.
void paintVerdict(QPainter& painter, const QRectF& area, const Verdict& verdict,
                  const Style& style);

void paintCaption(QPainter& painter, const QRectF& area, const QString& caption,
                  const Style& style);

}  // namespace triptych::ui
