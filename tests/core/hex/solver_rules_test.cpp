// Each of the solver's rules by itself, against minimax. Each test also checks that its rule
// applied.

#include <gmock/gmock.h>

#include "core/hex/solver/analyst.h"
#include "core/hex/solver/proof_store.h"
#include "tests/core/hex/minimax.h"

namespace triptych::hex::solver {
namespace {

Stones<Narrow> with(Stones<Narrow> position, int side, Narrow more) {
  position[side] |= more;
  return position;
}

struct Example {
  Geometry<Narrow> geometry;
  Stones<Narrow> stones;
  int mover;

  explicit Example(Seed seed) : Example(test::openPosition(test::smallSize(seed), 9, seed)) {}
  explicit Example(const Position& position)
      : geometry(position.board.size()),
        stones(geometry.stonesOf(position.board)),
        mover(sideOf(position.toMove)) {}

  int winner(const Stones<Narrow>& position, int toMove) const {
    Board board(geometry.size);
    for (const Cell cell : geometry.cellsOf(position[0])) board[cell] = Colour::Black;
    for (const Cell cell : geometry.cellsOf(position[1])) board[cell] = Colour::White;
    return sideOf(test::winnerByMinimax({board, toMove == 0 ? Colour::Black : Colour::White}));
  }
  bool anyWins(const Stones<Narrow>& position, Narrow moves) const {
    return std::ranges::any_of(geometry.cellsOf(moves), [&](Cell cell) {
      return winner(with(position, mover, only<Narrow>(geometry.size.indexOf(cell))), 1 - mover) ==
             mover;
    });
  }
  /// Whether a side wins with these stones and this carrier, though all else is the other's.
  bool holds(int side, Narrow own, Narrow carrier, int toMove) const {
    return winner(with(with({}, side, own), 1 - side, geometry.all & ~(own | carrier)), toMove) ==
           side;
  }
};

constexpr Seed kExamples = 600;

TEST(SolverRules, DeadCellsMayGoToEitherSide) {
  int applied = 0;
  for (Seed seed = 0; seed < kExamples; ++seed) {
    const Example e(seed);
    const Filled<Narrow> filled = fillIn(e.geometry, e.stones);
    if (!any(filled.dead) || any(filled.captured[0] | filled.captured[1])) continue;
    ++applied;
    for (const int side : {0, 1})
      ASSERT_EQ(e.winner(with(e.stones, side, filled.dead), e.mover), e.winner(e.stones, e.mover))
          << seed;
  }
  EXPECT_GT(applied, 40);
}

TEST(SolverRules, CapturedCellsMayGoToTheirCaptor) {
  int applied = 0;
  for (Seed seed = 0; seed < kExamples; ++seed) {
    const Example e(seed);
    const auto [black, white] = fillIn(e.geometry, e.stones).captured;
    if (!any(black | white)) continue;
    ++applied;
    for (const int toMove : {0, 1})
      ASSERT_EQ(e.winner(with(with(e.stones, 0, black), 1, white), toMove),
                e.winner(e.stones, toMove))
          << seed;
  }
  EXPECT_GT(applied, 200);
}

TEST(SolverRules, AWinNeverNeedsAVulnerableCell) {
  int applied = 0;
  for (Seed seed = 0; seed < 3 * kExamples; ++seed) {
    const Example e(seed);
    const Filled<Narrow> filled = fillIn(e.geometry, e.stones);
    const Narrow vulnerable = filled.vulnerable[1 - e.mover];
    if (filled.winner >= 0 || !any(vulnerable) || !e.anyWins(filled.stones, vulnerable)) continue;
    ++applied;
    ASSERT_TRUE(
        e.anyWins(filled.stones, MustPlay(e.geometry.emptyOf(filled.stones), vulnerable).moves()))
        << seed;
  }
  EXPECT_GT(applied, 50);
}

TEST(SolverRules, AMoveIsNoBetterThanOneThatKillsOrCapturesIt) {
  int applied = 0;
  for (Seed seed = 0; seed < kExamples / 3; ++seed) {
    const Example e(seed);
    for (const int cell : each(e.geometry.emptyOf(e.stones))) {
      const Filled<Narrow> after = fillIn(e.geometry, with(e.stones, e.mover, only<Narrow>(cell)));
      if (e.anyWins(e.stones, only<Narrow>(cell))) continue;
      applied += count(after.dead | after.captured[e.mover]);
      ASSERT_FALSE(e.anyWins(e.stones, after.dead | after.captured[e.mover])) << seed;
    }
  }
  EXPECT_GT(applied, 500);
}

TEST(SolverRules, AConnectionHoldsWithinItsCarrier) {
  int fulls = 0;
  int semis = 0;
  for (Seed seed = 0; seed < kExamples; ++seed) {
    const Example e(seed);
    const Groups groups(e.geometry, e.stones, e.mover);
    if (groups.joined) continue;
    const Arena<Narrow> arena(e.geometry, e.geometry.emptyOf(e.stones));
    Connections<Narrow> connections;
    connections.build(arena, groups, false);
    for (const Narrow semi : connections.semisAcross()) {
      ++semis;
      ASSERT_TRUE(e.holds(e.mover, e.stones[e.mover], arena.unpack<Narrow>(semi), e.mover)) << seed;
    }
    if (const auto full = connections.fullAcross()) {
      ++fulls;
      ASSERT_TRUE(e.holds(e.mover, e.stones[e.mover], arena.unpack<Narrow>(*full), 1 - e.mover))
          << seed;
    }
  }
  EXPECT_GT(fulls, 100);
  EXPECT_GT(semis, 300);
}

TEST(SolverRules, EveryMoveOutsideTheMustPlayRegionLoses) {
  int applied = 0;
  for (Seed seed = 0; seed < kExamples; ++seed) {
    const Example e(test::openPosition({3 + static_cast<int>(seed % 2), 4}, 11, seed));
    const Analysis<Narrow> analysis = Analyst(e.geometry).analyse(e.stones, e.mover);
    if (analysis.winner >= 0 || !analysis.mustPlay.isThreatened()) continue;
    ++applied;
    ASSERT_FALSE(e.anyWins(
        e.stones, e.geometry.emptyOf(analysis.filled.stones) & ~analysis.mustPlay.region()))
        << seed;
  }
  EXPECT_GT(applied, 10);
}

TEST(SolverRules, AProofHoldsWithOnlyTheStonesThatItNames) {
  int dropped = 0;
  for (Seed seed = 0; seed < 2 * kExamples; ++seed) {
    const Example e(seed);
    const Analysis<Narrow> analysis = Analyst(e.geometry).analyse(e.stones, e.mover);
    if (analysis.winner < 0) continue;
    const Narrow stones = analysis.filled.stones[analysis.winner];
    const Narrow needed = neededStones(e.geometry, stones, analysis.carrier, analysis.winner);
    dropped += count(stones & ~needed);
    ASSERT_TRUE(e.holds(analysis.winner, needed, analysis.carrier, e.mover)) << seed;
  }
  EXPECT_GT(dropped, 1000);
}

TEST(ProofStore, FindsWhatAPlainListDoesAndForgetsTheOldest) {
  const RandomSequence random(1);
  const auto sparse = [&](std::uint64_t k) {
    return random[4 * k] & random[4 * k + 1] & random[4 * k + 2] & random[4 * k + 3];
  };
  const Narrow own = random[1'000'000] & random[1'000'001];
  const Narrow other = sparse(1'000'000) & ~own;
  ProofStore<Narrow> store;
  std::vector<Narrow> expected;
  constexpr std::uint64_t kSince = 39'001;
  for (std::uint64_t k = 0; k < 42'000; ++k) {
    const Proof<Narrow> proof{sparse(2 * k), sparse(2 * k + 1)};
    store.add(proof);
    if (k >= kSince && count(proof.stones & ~own) <= 1 &&
        !any((proof.stones | proof.carrier) & other))
      expected.push_back(proof.carrier & ~own);
  }
  const auto foundSince = [&](std::uint64_t since) {
    std::vector<Narrow> found;
    store.forEachThatApplies(own, other, since, [&](const Proof<Narrow>& proof, Narrow) {
      found.push_back(proof.carrier & ~own);
    });
    return found;
  };
  EXPECT_GT(expected.size(), 50U);
  EXPECT_EQ(foundSince(kSince), expected);
  EXPECT_EQ(foundSince(0), foundSince(10'000));
}

}  // namespace
}  // namespace triptych::hex::solver
