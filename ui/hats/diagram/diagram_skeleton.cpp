#include "ui/hats/diagram/diagram_skeleton.h"

#include "ui/hats/hat_skeleton.h"
#include "ui/kit/paint/drawing.h"

namespace triptych::ui {

using namespace hats;

namespace {

QPolygonF inEqualPieces(const QPolygonF& line) {
  constexpr int kPieces = 4;
  QPolygonF points;
  for (int k = 0; k <= kPieces; ++k) {
    const double place = 1.0 * k / kPieces * static_cast<double>(line.size() - 1);
    const qsizetype piece = std::min(static_cast<qsizetype>(place), line.size() - 2);
    points << between(line[piece], line[piece + 1], place - static_cast<double>(piece));
  }
  return points;
}

}  // namespace

Skeleton skeletonOf(const DiagramGeometry& geometry, const std::vector<Layer>& layers,
                    const std::set<EdgeColour>& hidden, const Style& style) {
  const double players = geometry.players();
  if (players > kMostMovingPlayers) return {};
  Skeleton skeleton{kHatsOnACycle};
  for (int k = 0; k < Skeleton::kSpinePoints; ++k) {
    const double column = players * k / (Skeleton::kSpinePoints - 1);
    skeleton.spine << (geometry.place(column, 0) + geometry.place(column, 1) +
                       geometry.place(column, 2)) /
                          3;
  }
  for (int edge = 0; edge < 9 * geometry.layers(); ++edge) {
    const int layer = edge / 9;
    const EdgeColour colour = layers[layer % layers.size()][edge % 9];
    if (hidden.contains(colour)) continue;
    skeleton.bones.push_back(
        {.key = -1 - edge,
         .points = inEqualPieces(geometry.edge(layer, kHats[edge % 9 / 3], kHats[edge % 3])),
         .colour = edgeColour(colour, style),
         .width = edgePen(colour, {}).widthF(),
         .from = layer / players,
         .to = (layer + 1) / players});
  }
  for (int column = 0; column < geometry.columns(); ++column)
    for (const Hat hat : kHats)
      skeleton.bones.push_back(hatBone(column, hat, geometry.node(column, hat), 2 * kNodeRadius,
                                       column / players, style));
  return skeleton;
}

}  // namespace triptych::ui
