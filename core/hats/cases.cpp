#include "core/hats/cases.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "core/hats/kinds.h"

namespace triptych::hats {
namespace {

using enum EdgeColour;
using Continue = std::vector<Edge> (*)(const Strategy&, Edge);

std::vector<Edge> reachedFrom(Edge start, int steps, const Strategy& strategy, Continue onward) {
  std::vector<Edge> reached;
  std::vector<Edge> ends{start};
  for (int step = 0; step < steps; ++step) {
    for (const Edge end : std::exchange(ends, {}))
      for (const Edge next : onward(strategy, end))
        if (!std::ranges::contains(ends, next)) ends.push_back(next);
    reached.insert(reached.end(), ends.begin(), ends.end());
  }
  return reached;
}

EdgeColour colourIn(const Layer& layer, Hat from, Hat to) {
  return layer[3 * index(from) + index(to)];
}

int continuationsOnward(EdgeColour colour) {
  return 2 + static_cast<int>(colour == Red) - static_cast<int>(colour == Yellow);
}

bool fits(const Table& table, const Layer& before, const Layer& after) {
  std::array<int, 9> onward{};
  std::array<int, 9> back{};
  for (int path = 0; path < 27; ++path) {
    const int first = path / 3;
    const int second = path % 9;
    if (!table.admits(kHats[path / 9], kHats[first % 3], kHats[path % 3])) continue;
    if (before[first] == Yellow && after[second] != Yellow) return false;
    if (after[second] == Red && before[first] != Red) return false;
    ++onward[first];
    ++back[second];
  }
  return std::ranges::equal(onward, before, {}, {}, continuationsOnward) &&
         std::ranges::equal(back, after, {}, {},
                            [](EdgeColour colour) { return 4 - continuationsOnward(colour); });
}

}  // namespace

BlueMeeting::BlueMeeting(const Strategy& strategy) : defeat(strategy.players()) {
  trunk = {Edge{{kLayer + 2}}};
  while (trunk.back().player.number() < strategy.players())
    trunk.push_back(rightContinuations(strategy, trunk.back()).front());
  backwards = reachedFrom(trunk.front(), 2, strategy, leftContinuations);
  forwards = reachedFrom(trunk.back(), 3, strategy, rightContinuations);

  for (const Edge edge : trunk) defeat[strategy.rightOf(edge.player).index] = edge.to;
  defeat[trunk.front().player.index] = trunk.front().from;
  for (int rank = 0; rank < 27; ++rank) {
    std::ranges::copy(colouringWithRank(rank, 3), defeat.begin() + 1);
    if (strategy.rightGuesses(defeat) == 0) return;
  }
  throw std::logic_error("the two ends of a blue path did not meet");
}

Layer levelLayer(int characteristic) {
  return layers(makeStrategy(characteristic == 3 ? Kind::Chi3 : Kind::Chi2, kFewestInCases))[1];
}

std::array<ForcedGuess, 9> forcedGuesses(const Layer& layer) {
  using enum ForcedGuess::Reason;
  std::array<ForcedGuess, 9> guesses;
  for (int entry = 0; ForcedGuess& forced : guesses) {
    const Hat left = kHats[entry / 3];
    const Hat right = kHats[entry++ % 3];
    for (const Hat own : kHats) {
      const EdgeColour in = colourIn(layer, left, own);
      const EdgeColour out = colourIn(layer, own, right);
      if (in == Yellow && out != Yellow) {
        forced = {own, YellowGoesOn};
      } else if (out == Red && in != Red) {
        forced = {own, RedComesBefore};
      } else if (forced.reason == OnlyOneLeft && colourIn(layer, own, own) != Yellow) {
        // Through a hat on a yellow strand, every path that those two rules allow is admissible.
        forced.guess = own;
      }
    }
  }
  return guesses;
}

int countFittingTables(const Layer& before, const Layer& after) {
  int count = 0;
  Table table;
  for (int rank = 0; rank < 19'683; ++rank) {
    std::ranges::copy(colouringWithRank(rank, 9), table.guesses.begin());
    count += static_cast<int>(fits(table, before, after));
  }
  return count;
}

Colouring blueDefeat(int players) {
  Colouring hats;
  Hat last = Hat::Orange;
  for (int block = 0; std::ssize(hats) < players; ++block) {
    const bool isLong = block == 0 || (block == 1 && players % 2 == 0);
    hats.insert(hats.end(), isLong ? 2 : 1, Hat::Purple);
    last = last == Hat::Green ? Hat::Orange : Hat::Green;
    hats.push_back(last);
  }
  return hats;
}

}  // namespace triptych::hats
