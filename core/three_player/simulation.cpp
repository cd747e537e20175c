#include "core/three_player/simulation.h"

#include <algorithm>

#include "core/common/parallel.h"

namespace triptych::three_player {
namespace {

// Where a run of coins leads from a state, and how many of them were needed.
struct Leap {
  std::uint8_t state = 0;
  std::uint8_t rounds = 0;
};

Leap leapFrom(State state, unsigned coins, unsigned count) {
  unsigned rounds = 0;
  for (; rounds < count && !state.isOver(); ++rounds)
    state = state.after(state.ring()[(coins >> rounds) & 1U]);
  return {static_cast<std::uint8_t>(state.ordinal()), static_cast<std::uint8_t>(rounds)};
}

// Three look-ups settle the first 30 rounds, and so 99 games in 100, with no branch to mispredict.
constexpr unsigned kOpeningCoins = 14;
constexpr unsigned kLeapCoins = 8;
constexpr int kTabledRounds = kOpeningCoins + 2 * kLeapCoins;

struct LeapTables {
  std::vector<Leap> opening;
  std::vector<Leap> onward;

  LeapTables() {
    for (unsigned coins = 0; coins < 1U << kOpeningCoins; ++coins)
      opening.push_back(leapFrom({}, coins, kOpeningCoins));
    for (int ordinal = 0; ordinal < kStates; ++ordinal)
      for (unsigned coins = 0; coins < 1U << kLeapCoins; ++coins)
        onward.push_back(leapFrom(State::withOrdinal(ordinal), coins, kLeapCoins));
  }
};

Histogram playOnThisThread(Seed seed, std::uint64_t first, std::uint64_t last) {
  static const LeapTables kTables;
  const Leap* const opening = kTables.opening.data();
  const auto leap = [onward = kTables.onward.data()](Leap from, std::uint64_t coins) {
    return onward[(std::size_t{from.state} << kLeapCoins) + coins % (1U << kLeapCoins)];
  };
  const RandomSequence random(seed);
  std::array<std::uint64_t, kTabledRounds + 1> shortGames{};
  Histogram lengths;
  for (std::uint64_t game = first; game < last; ++game) {
    const std::uint64_t coins = random[game];
    const Leap a = opening[coins % (1U << kOpeningCoins)];
    const Leap b = leap(a, coins >> kOpeningCoins);
    const Leap c = leap(b, coins >> (kOpeningCoins + kLeapCoins));
    if (c.state >= kStates - 3) {  // The finished states are numbered last.
      ++shortGames[a.rounds + b.rounds + c.rounds];
      continue;
    }
    int rounds = kTabledRounds;
    for (State state = State::withOrdinal(c.state); !state.isOver(); ++rounds)
      state = state.after(winnerByCoin(seed, game, rounds, state));
    lengths.add(rounds);
  }
  for (std::size_t rounds = 0; rounds < shortGames.size(); ++rounds)
    lengths.add(rounds, shortGames[rounds]);
  return lengths;
}

}  // namespace

Player winnerByCoin(Seed seed, std::uint64_t game, int round, State state) {
  // A game's number gives its first 64 coins, which in turn seed any later ones.
  std::uint64_t coins = RandomSequence(seed)[game];
  if (round >= 64) coins = RandomSequence(coins)[round / 64];
  return state.ring()[(coins >> (round % 64)) & 1U];
}

Histogram playGames(Seed seed, std::uint64_t first, std::uint64_t last, int threads) {
  constexpr std::uint64_t kWorthAThread = 50'000;
  const auto play = [seed](std::uint64_t from, std::uint64_t to) {
    return playOnThisThread(seed, from, to);
  };
  Histogram lengths;
  for (const Histogram& part : inParallel(first, last, threads, kWorthAThread, play))
    lengths.merge(part);
  return lengths;
}

void Simulation::advanceTo(std::uint64_t total, int threads) {
  while (games() < total) {
    const std::uint64_t latest = checkpoints_.empty() ? 0 : checkpoints_.back().games;
    const std::uint64_t checkpoint = latest + 1 + latest / 50;
    lengths_.merge(playGames(seed_, games(), std::min(checkpoint, total), threads));
    if (games() == checkpoint) checkpoints_.push_back(now());
  }
}

std::vector<RunningMean> Simulation::history() const {
  std::vector<RunningMean> points = checkpoints_;
  if (!points.empty() && points.back().games < games()) points.push_back(now());
  return points;
}

RunningMean Simulation::now() const {
  return {games(), lengths_.mean(), lengths_.margin95()};
}

}  // namespace triptych::three_player
