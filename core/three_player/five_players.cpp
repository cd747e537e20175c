#include "core/three_player/five_players.h"

#include <array>
#include <bit>
#include <cstdint>
#include <utility>

namespace triptych::three_player {
namespace {

constexpr std::uint32_t kAll = (1U << 20) - 1;

constexpr std::uint32_t bitOf(int winner, int loser) {
  return 1U << (4 * winner + (loser > winner ? loser - 1 : loser));
}

class Moves {
 public:
  Moves() {
    for (int side = 0; side < 2; ++side) {
      const std::array<int, 5> newPlace{side == 0 ? 0 : 4, side == 0 ? 4 : 0, 1, 2, 3};
      for (int k = 0; k < 25; ++k) {
        if (k / 5 == k % 5) continue;
        for (std::uint32_t half = 0; half < 1024; ++half) {
          if ((half & bitOf(k / 5, k % 5)) != 0)
            low_[side][half] |= bitOf(newPlace[k / 5], newPlace[k % 5]);
          if ((half << 10U & bitOf(k / 5, k % 5)) != 0)
            high_[side][half] |= bitOf(newPlace[k / 5], newPlace[k % 5]);
        }
      }
    }
  }

  // The winner is now first in line and the loser last.
  std::uint32_t after(std::uint32_t seen, int side) const {
    return low_[side][seen % 1024] | high_[side][seen / 1024] | bitOf(0, 4);
  }

 private:
  std::array<std::array<std::uint32_t, 1024>, 2> low_{};
  std::array<std::array<std::uint32_t, 1024>, 2> high_{};
};

struct Reached {
  /// By the number of results seen. State 0 is the start, and the last is the end.
  std::array<std::uint32_t, 22> levels{};
  std::vector<std::array<std::uint32_t, 2>> next;
};

Reached reach() {
  const Moves moves;
  std::vector<std::uint32_t> numbers(kAll + 1);
  std::array<std::vector<std::uint32_t>, 21> byLevel{{{0}}};
  for (std::vector<std::uint32_t> open{0}; !open.empty();) {
    const std::uint32_t seen = open.back();
    open.pop_back();
    for (const std::uint32_t next : {moves.after(seen, 0), moves.after(seen, 1)}) {
      if (std::exchange(numbers[next], 1) != 0) continue;
      byLevel[std::popcount(next)].push_back(next);
      open.push_back(next);
    }
  }
  Reached reached;
  for (int level = 0; level <= 20; ++level) {
    reached.levels[level + 1] = reached.levels[level];
    for (const std::uint32_t seen : byLevel[level]) numbers[seen] = reached.levels[level + 1]++;
  }
  for (const auto& level : byLevel)
    for (const std::uint32_t seen : level)
      reached.next.push_back({numbers[moves.after(seen, 0)], numbers[moves.after(seen, 1)]});
  return reached;
}

}  // namespace

std::optional<double> meanForFive(const std::stop_token& stop) {
  const Reached reached = reach();
  std::vector<double> mean(reached.next.size());
  // From zero the values only rise, so in floating point they come to a complete stop.
  for (int level = 19; level >= 0; --level) {
    for (bool rising = true; std::exchange(rising, false);) {
      if (stop.stop_requested()) return std::nullopt;
      for (std::uint32_t state = reached.levels[level + 1]; state-- > reached.levels[level];) {
        const double value = 1 + (mean[reached.next[state][0]] + mean[reached.next[state][1]]) / 2;
        rising |= std::exchange(mean[state], value) != value;
      }
    }
  }
  return mean.front();
}

std::vector<double> lengthChancesForFive(int longest, const std::stop_token& stop) {
  const Reached reached = reach();
  std::vector<double> chances;
  std::vector<double> now(reached.next.size());
  std::vector<double> next(now.size());
  now.front() = 1;
  while (std::ssize(chances) <= longest && !stop.stop_requested()) {
    chances.push_back(std::exchange(now.back(), 0));
    for (std::size_t state = 0; state < now.size(); ++state) {
      const double half = std::exchange(now[state], 0) / 2;
      for (const std::uint32_t target : reached.next[state]) next[target] += half;
    }
    now.swap(next);
  }
  return chances;
}

}  // namespace triptych::three_player
