#include <random>

#include "core/common/parallel.h"
#include "core/three_player/chain.h"
#include "core/three_player/five_players.h"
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
      state, [] { benchmark::DoNotOptimize(playGames({}, 1, 0, kGames)); },
      [] { benchmark::DoNotOptimize(roundsByPlainLoop()); });
  state.SetItemsProcessed(static_cast<std::int64_t>(kGames) * state.iterations());
}
TRIPTYCH_COMPARISON(fairGamesOnOneCore, 10);

void fairGamesOnAllCoresAgainstOne(benchmark::State& state) {
  compare(
      state, [] { benchmark::DoNotOptimize(playGames({}, 1, 0, 50 * kGames, availableCores())); },
      [] { benchmark::DoNotOptimize(playGames({}, 1, 0, 50 * kGames)); });
}
TRIPTYCH_COMPARISON(fairGamesOnAllCoresAgainstOne, 5);

// Against a million simulated games, which give the mean to about two decimals.
void solveForMorePlayers(benchmark::State& state) {
  const Rules rules{static_cast<int>(state.range(0))};
  compare(
      state,
      [&] {
        benchmark::DoNotOptimize(rules.players == 5
                                     ? meanForFive().has_value()
                                     : Chain(rules).momentsFromStart(rules).has_value());
      },
      [&] { benchmark::DoNotOptimize(playGames(rules, 1, 0, 1'000'000)); });
}
TRIPTYCH_COMPARISON(solveForMorePlayers, 3)->Arg(4)->Arg(5);

}  // namespace
}  // namespace triptych::bench
