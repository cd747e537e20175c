#pragma once

#include "ui/kit/text/text_layout.h"
#include "ui/kit/vector/svg.h"

namespace triptych::ui {

/// Markdown as HTML, in which nothing that the author wrote can become a tag. Formulas are drawn as
/// on a slide, from glyphs that `svg` shares, and a screen reader is given their TeX.
QString htmlOf(const Markup& markup, const TextSources& sources, SvgWriter& svg);
/// The same for one line, with no paragraph round it.
QString htmlOfLine(const QString& markdown, const TextSources& sources, SvgWriter& svg);

/// `inner` is HTML, and `attributes` are as they stand in the tag.
QString tagged(const QString& name, const QString& inner, const QString& attributes = {});
/// With a space before it. The value is plain text.
QString attribute(const QString& name, const QString& value);

}  // namespace triptych::ui
