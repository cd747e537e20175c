#include "core/hex/census/cube.h"

#include <algorithm>
#include <utility>

namespace triptych::hex {
bool Cube::touch(int first, int second) const {
  const auto [a, b] = std::pair(placeOf(first), placeOf(second));
  const auto [least, most] = std::minmax({a[0] - b[0], a[1] - b[1], a[2] - b[2]});
  return (least >= 0 && most == 1) || (least == -1 && most <= 0);
}

std::vector<int> Cube::chainOf(int colour) const {
  const auto cells = static_cast<int>(colours.size());
  std::vector<int> cameFrom(cells, -1);
  std::vector<int> queue;
  const auto reach = [&](int cell, int from) {
    if (colours[cell] != colour || cameFrom[cell] >= 0) return;
    cameFrom[cell] = from;
    queue.push_back(cell);
  };
  for (int cell = 0; cell < cells; ++cell)
    if (placeOf(cell)[colour] == 0) reach(cell, cell);
  for (std::size_t next = 0; next < queue.size();) {
    const int from = queue[next++];
    if (placeOf(from)[colour] == side - 1) {
      std::vector chain{from};
      while (cameFrom[chain.back()] != chain.back()) chain.push_back(cameFrom[chain.back()]);
      return chain;
    }
    for (int cell = 0; cell < cells; ++cell)
      if (touch(from, cell)) reach(cell, from);
  }
  return {};
}

int Cube::winners() const {
  return static_cast<int>(std::ranges::count_if(
      std::array{0, 1, 2}, [&](int colour) { return !chainOf(colour).empty(); }));
}

std::array<int, 4> smallestCubeCensus() {
  std::array<int, 4> counts{};
  Cube cube{2, std::vector<int>(8)};
  for (int number = 0; number < 6561; ++number) {
    int rest = number;
    for (int& colour : cube.colours) colour = std::exchange(rest, rest / 3) % 3;
    ++counts[cube.winners()];
  }
  return counts;
}

Cube randomCube(int side, Seed seed) {
  Cube made{side, std::vector<int>(side * side * side)};
  for (std::size_t cell = 0; cell < made.colours.size(); ++cell)
    made.colours[cell] = RandomSequence(seed).below(3, cell);
  return made;
}

}  // namespace triptych::hex
