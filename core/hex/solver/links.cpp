#include "core/hex/solver/links.h"

#include <algorithm>
#include <numeric>
#include <tuple>

#include "core/hex/solver/connections.h"

namespace triptych::hex {
using namespace solver;

// As in Kruskal's algorithm, the smallest connections are taken first, if they join anything new.
Links linksOf(const Position& position, const Solution& solution) {
  const Geometry<Wide> geometry(position.board.size());
  const int side = sideOf(solution.winner);
  Stones<Wide> stones = geometry.stonesOf(position.board);
  if (solution.move) stones[side] |= only<Wide>(geometry.size.indexOf(*solution.move));
  stones[1 - side] = geometry.all & ~stones[side];
  for (const Cell cell : solution.carrier)
    stones[1 - side] &= ~only<Wide>(geometry.size.indexOf(cell));

  const Groups groups(geometry, stones, side);
  if (groups.joined) return {{}, true};
  const Wide empty = geometry.emptyOf(stones);
  const Arena<Wide> arena(geometry, empty);
  Connections<Wide> connections;
  // The lemmas supply the templates that took a search to find.
  connections.build(arena, groups, false, lemmasIn(geometry, {stones[side], empty}, side));

  std::vector<std::tuple<int, Wide, int, int>> offers;
  for (int b = 0; b < connections.anchors(); ++b)
    for (int a = 0; a < b; ++a)
      for (const Wide carrier : connections.fullsBetween(a, b))
        offers.emplace_back(count(carrier), carrier, a, b);
  std::ranges::sort(offers);

  Links links;
  std::vector<int> parts(connections.anchors());
  std::ranges::iota(parts, 0);
  Wide used{};
  for (const auto& [size, carrier, a, b] : offers) {
    if (parts[a] == parts[b] || any(carrier & used) || parts[0] == parts[1]) continue;
    std::ranges::replace(parts, int{parts[a]}, int{parts[b]});
    used |= carrier;
    links.carriers.push_back(geometry.cellsOf(arena.unpack<Wide>(carrier)));
  }
  links.isWhole = parts[0] == parts[1];
  return links;
}

}  // namespace triptych::hex
