#pragma once

#include "ui/kit/text/katex.h"
#include "ui/kit/text/math_box.h"

namespace triptych::ui {

/// A formula as lines, each made of the pieces between which a line of text may break.
using MathLines = std::vector<std::vector<MathBox>>;

/// Does what a browser would do with KaTeX's tree and its style sheet.
MathLines layOutMath(const TexNode& tree);

}  // namespace triptych::ui
