#include "core/three_player/simulation.h"

#include <algorithm>
#include <iterator>
#include <mutex>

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

std::vector<Leap> leapsFrom(State state, unsigned count) {
  std::vector<Leap> leaps(1U << count);
  for (unsigned coins = 0; coins < leaps.size(); ++coins)
    leaps[coins] = leapFrom(state, coins, count);
  return leaps;
}

const Leap* openingLeaps(State start) {
  static PerState<std::once_flag> made;
  static PerState<std::vector<Leap>> leaps;
  std::call_once(made[start], [&] { leaps[start] = leapsFrom(start, kOpeningCoins); });
  return leaps[start].data();
}

Histogram playPlainGames(State start, Seed seed, std::uint64_t first, std::uint64_t last) {
  static const std::vector<Leap> kOnward = [] {
    std::vector<Leap> all;
    for (int ordinal = 0; ordinal < kStates; ++ordinal)
      std::ranges::copy(leapsFrom(State::withOrdinal(ordinal), kLeapCoins),
                        std::back_inserter(all));
    return all;
  }();
  const Leap* const opening = openingLeaps(start);
  const auto leap = [onward = kOnward.data()](Leap from, std::uint64_t coins) {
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

std::optional<Histogram> playAnyGames(const Rules& rules, Seed seed, std::uint64_t first,
                                      std::uint64_t last, const Pulse& pulse) {
  // The higher number wins if a random word is not below this.
  std::array<std::uint64_t, 64> thresholds{};
  thresholds.fill(std::uint64_t{1} << 63U);
  for (const auto& [pair, chance] : rules.odds) {
    const Integer scaled(chance * power(2, 64));
    mpz_export(&thresholds[8 * pair.first + pair.second], nullptr, 1, sizeof(std::uint64_t), 0, 0,
               scaled.get_mpz_t());
  }
  constexpr std::uint64_t kRoundsToAPulse = 1U << 20U;
  const Lineup start = Lineup::of(rules.start);
  const int players = rules.players;
  Histogram lengths;
  std::uint64_t played = 0;
  for (std::uint64_t game = first; game < last; ++game) {
    const RandomSequence random{RandomSequence{seed}[game]};
    std::uint64_t rounds = 0;
    for (Lineup now = start; !now.isOver(players); ++rounds) {
      now = now.after(random[rounds] < thresholds[8 * now.line[0] + now.line[1]] ? 0 : 1, players);
      if (++played % kRoundsToAPulse == 0 && !pulse(kRoundsToAPulse)) return std::nullopt;
    }
    lengths.add(rounds);
  }
  return lengths;
}

}  // namespace

Player winnerByCoin(Seed seed, std::uint64_t game, int round, State state) {
  // A game's number gives its first 64 coins, which in turn seed any later ones.
  std::uint64_t coins = RandomSequence(seed)[game];
  if (round >= 64) coins = RandomSequence(coins)[round / 64];
  return state.ring()[(coins >> (round % 64)) & 1U];
}

std::optional<Histogram> playGames(const Rules& rules, Seed seed, std::uint64_t first,
                                   std::uint64_t last, int threads, const Pulse& pulse) {
  std::mutex turn;
  const Pulse inTurn = [&](std::uint64_t rounds) {
    const std::scoped_lock lock(turn);
    return !pulse || pulse(rounds);
  };
  const auto play = [&](std::uint64_t from, std::uint64_t to) {
    return rules.isPlain() ? playPlainGames(rules.start, seed, from, to)
                           : playAnyGames(rules, seed, from, to, inTurn);
  };
  const std::uint64_t worthAThread = rules.isPlain() ? 50'000 : 100;
  Histogram lengths;
  for (const auto& part : inParallel(first, last, threads, worthAThread, play)) {
    if (!part) return std::nullopt;
    lengths.merge(*part);
  }
  return lengths;
}

void Simulation::advanceTo(std::uint64_t total, int threads, const Pulse& pulse) {
  while (games() < total) {
    const std::uint64_t latest = checkpoints_.empty() ? 0 : checkpoints_.back().games;
    const std::uint64_t checkpoint = latest + 1 + latest / 50;
    const std::uint64_t first = games();
    const auto more = playGames(rules_, seed_, first, std::min(checkpoint, total), threads, pulse);
    if (!more) return;
    lengths_.merge(*more);
    for (std::uint64_t game = first; game < gamesTraced() && rules_.isPlain(); ++game) trace(game);
    if (games() == checkpoint) checkpoints_.push_back(now());
  }
}

void Simulation::trace(std::uint64_t game) {
  State state = rules_.start;
  for (int round = 0; !state.isOver(); ++round) {
    const Player winner = winnerByCoin(seed_, game, round, state);
    ++moves_[state][winner == state.ring()[0] ? 0 : 1];
    state = state.after(winner);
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
