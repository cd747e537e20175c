#pragma once

#include <QString>

#include <vector>

namespace triptych::ui {

/// A formula, or the name of a fact, that was taken out of a text so that Markdown leaves it alone.
struct Embedded {
  enum class Kind { InlineMath, DisplayedMath, Fact };

  Kind kind;
  QString content;
  /// As it was written, with its delimiters.
  QString source;
};

/// In `text`, each stands as its index between these two characters.
inline constexpr QChar kEmbeddedBegins{0xFFF9};
inline constexpr QChar kEmbeddedEnds{0xFFFB};

struct Extracted {
  QString text;
  std::vector<Embedded> embedded;
};

/// Finds $…$, $$…$$, \(…\), \[…\], \begin{…}…\end{…} and {{name}}. Prices such as "$5 or $6" stay
/// text.
Extracted extractEmbedded(QString text);

}  // namespace triptych::ui
