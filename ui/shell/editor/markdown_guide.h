#pragma once

#include <QWidget>

namespace triptych::ui {

/// A card that lists what can be typed in a scene's text.
QWidget* makeMarkdownGuide();

}  // namespace triptych::ui
