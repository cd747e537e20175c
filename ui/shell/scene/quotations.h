#pragma once

#include "ui/kit/text/text_layout.h"
#include "ui/shell/lecture/lecture.h"

namespace triptych::ui {

// The facts that a scene's words quote, as {{name}}.

/// One that the view hides is a question mark.
Quotation quotationOf(const Fact& fact, const Analysis& analysis, const View& view);

/// Those of the page's facts that it names.
QMap<QString, Quotation> quotationsOf(const Scene& scene, const Analysis& analysis,
                                      const View& view);

/// Whether a fact that it names still waits for a slow part of the analysis.
bool awaitsQuotations(const Scene& scene, const Analysis& analysis, const View& view);

/// What must be computed for the scene's figure and its words.
Parts partsFor(const Scene& scene, const PageFigure& figure, const View& view);

}  // namespace triptych::ui
