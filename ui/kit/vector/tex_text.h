#pragma once

#include <QString>

#include <optional>

namespace triptych::ui {

/// Plain text for LaTeX with amssymb, in ASCII and in any font encoding. Numbers, signs and letters
/// that stand alone become mathematics. Nothing if pdflatex lacks one of its characters.
std::optional<QString> asTex(const QString& text);

}  // namespace triptych::ui
