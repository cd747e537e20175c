#pragma once

#include <QPainterPath>

#include <string_view>

namespace triptych::ui {

/// Reads the commands that KaTeX's outlines use: M, L, H, V, C, S and Z, in either case.
QPainterPath parseSvgPath(std::string_view data);

}  // namespace triptych::ui
