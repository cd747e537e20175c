#pragma once

#include "ui/kit/vector/marks.h"

namespace triptych::ui {

/// How each of our files begins.
inline constexpr const char* kTikzSignature = "% Made with Triptych.";

struct Tikz {
  /// One `tikzpicture`, which needs only tikz, amsmath and amssymb.
  QByteArray source;
  /// Whether a part that is too dense for TeX has become an image. Its labels are still text.
  bool hasImage = false;
};

/// Its labels are set in the document's own font. One that pdflatex cannot set is drawn in outline.
Tikz asTikz(const VectorPicture& picture);

}  // namespace triptych::ui
