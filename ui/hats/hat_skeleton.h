#pragma once

#include "ui/hats/hat_drawing.h"
#include "ui/kit/paint/skeleton.h"

namespace triptych::ui {

// What the round table and the edge diagrams have in common, so that each can move into another.

inline constexpr const char* kHatsOnACycle = "hats on a cycle";
/// With more, most of the picture is out of sight, and it fades instead.
inline constexpr int kMostMovingPlayers = 24;

/// The node of one hat of a player. `along` is her share of the way round.
inline Skeleton::Bone hatBone(int column, hats::Hat hat, QPointF place, double diameter,
                              double along, const Style& style) {
  return {.key = 3 * column + index(hat),
          .points = {QList{place}},
          .colour = hatColour(hat),
          .width = 1.9,
          .size = {diameter, diameter},
          .fill = mix(style.surface(), hatColour(hat), 0.25),
          .label = hatNumber(hat),
          .from = along,
          .to = along};
}

}  // namespace triptych::ui
