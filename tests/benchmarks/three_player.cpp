#include <random>

#include "core/three_player/simulation.h"
#include "tests/benchmarks/comparison.h"

namespace triptych::bench {
namespace {

using namespace three_player;

constexpr std::uint64_t kGames = 2'000'000;

std::uint64_t roundsByPlainLoop() {
  std::mt19937_64 random(1);
  std::uint64_t rounds = 0;
  for (std::uint64_t game = 0; game < kGames; ++game)
    for (State state; !state.isOver(); ++rounds) state = state.after(state.ring()[random() & 1U]);
  return rounds;
}

void fairGamesOnOneCore(benchmark::State& state) {
  compare(
      state, [] { benchmark::DoNotOptimize(playGames(1, 0, kGames)); },
      [] { benchmark::DoNotOptimize(roundsByPlainLoop()); });
  state.SetItemsProcessed(static_cast<std::int64_t>(kGames) * state.iterations());
}
TRIPTYCH_COMPARISON(fairGamesOnOneCore, 10);

}  // namespace
}  // namespace triptych::bench
