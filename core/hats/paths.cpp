#include "core/hats/paths.h"

#include <algorithm>

namespace triptych::hats {
namespace {

std::optional<ClosingPath> closeRightwards(const Strategy& strategy) {
  const auto branches = [&](Edge edge) { return rightContinuations(strategy, edge).size() >= 2; };
  // The first layer comes last, because a strip draws its left continuations at the far end.
  for (int ordinal = 0; ordinal < 9 * strategy.players(); ++ordinal) {
    const Edge heavy = Edge::withOrdinal((ordinal + 9) % (9 * strategy.players()));
    if (leftContinuations(strategy, heavy).size() < 3 || !branches(heavy)) continue;

    ClosingPath path{heavy, true, strategy.leftOf(heavy.player), Colouring(strategy.players())};
    path.hats[heavy.player.index] = heavy.from;
    // Lemma 2(b): of two continuations, one branches again.
    for (Edge last = heavy;;) {
      const Player reached = strategy.rightOf(last.player);
      const std::vector<Edge> onward = rightContinuations(strategy, last);
      path.hats[reached.index] = last.to;
      if (strategy.rightOf(reached) == path.closer) {
        const bool firstIsWrong = onward[0].to != strategy.guess(path.closer, path.hats);
        path.hats[path.closer.index] = onward[firstIsWrong ? 0 : 1].to;
        return path;
      }
      last = *std::ranges::find_if(onward, branches);
    }
  }
  return std::nullopt;
}

// The hat of the next player that stands in each hat's row.
std::array<int, 3> alongYellow(const Layer& layer) {
  std::array best{0, 1, 2};
  if (std::ranges::contains(layer, EdgeColour::Unbalanced)) return best;
  const auto level = [&](const std::array<int, 3>& to) {
    return std::ranges::count_if(kHats, [&](Hat hat) {
      return layer[3 * index(hat) + to[index(hat)]] == EdgeColour::Yellow;
    });
  };
  for (std::array to = best; std::ranges::next_permutation(to).found;)
    if (level(to) > level(best)) best = to;
  return best;
}

}  // namespace

Strategy mirrored(const Strategy& strategy) {
  std::vector<Table> tables(strategy.tables().rbegin(), strategy.tables().rend());
  for (Table& table : tables) {
    const Table original = table;
    for (const Hat one : kHats)
      for (const Hat other : kHats) table.guess(one, other) = original.guess(other, one);
  }
  return Strategy(std::move(tables));
}

std::optional<ClosingPath> closingPath(const Strategy& strategy) {
  if (auto path = closeRightwards(strategy)) return path;
  auto path = closeRightwards(mirrored(strategy));
  if (!path) return std::nullopt;
  std::ranges::reverse(path->hats);
  const Edge heavy{strategy.at(-2 - path->heavy.player.index), path->heavy.to, path->heavy.from};
  return ClosingPath{heavy, false, strategy.at(-1 - path->closer.index), std::move(path->hats)};
}

ColourPath followColour(const Strategy& strategy, const std::vector<Layer>& layers, Edge start) {
  std::vector<std::optional<Edge>> cameFrom(9 * strategy.players());
  std::vector<Edge> queue{start};
  ColourPath path;
  Edge last = start;
  for (std::size_t next = 0; next < queue.size() && !path.closes; ++next) {
    last = queue[next];
    for (const Edge onward : rightContinuations(strategy, last)) {
      path.closes = path.closes || onward == start;
      if (colourOf(layers, onward) != colourOf(layers, start) || cameFrom[onward.ordinal()])
        continue;
      cameFrom[onward.ordinal()] = last;
      queue.push_back(onward);
    }
  }
  for (; last != start; last = *cameFrom[last.ordinal()]) path.edges.push_back(last);
  path.edges.push_back(start);
  std::ranges::reverse(path.edges);
  return path;
}

std::vector<std::array<int, 3>> levelRows(const std::vector<Layer>& layers, int columns) {
  std::vector<std::array<int, 3>> rows(columns, {0, 1, 2});
  for (int column = 0; column + 1 < columns; ++column) {
    const std::array<int, 3> to = alongYellow(layers[column % layers.size()]);
    for (int hat = 0; hat < 3; ++hat) rows[column + 1][to[hat]] = rows[column][hat];
  }
  return rows;
}

}  // namespace triptych::hats
