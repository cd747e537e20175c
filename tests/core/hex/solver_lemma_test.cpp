// Lemmas against minimax. Each test also checks that it met enough of them.

#include <gmock/gmock.h>

#include <map>

#include "core/hex/board/notation.h"
#include "core/hex/solver/proof_search.h"
#include "tests/core/hex/minimax.h"

namespace triptych::hex::solver {
namespace {

/// Plays out every game in a lemma's carrier.
class Referee {
 public:
  Referee(const Geometry<Narrow>& geometry, const Lemma<Narrow>& lemma, int side)
      : geometry_(geometry), lemma_(lemma), side_(side) {}

  bool holds() { return joins(lemma_.stones, lemma_.carrier, false); }
  bool holdsIfFirst() { return joins(lemma_.stones, lemma_.carrier, true); }

 private:
  Narrow cellsAt(int end) const {
    return any(lemma_.ends[end]) ? lemma_.ends[end] : geometry_.edges[side_][end];
  }

  bool isJoined(Narrow stones) const {
    Narrow reached = cellsAt(0) & stones;
    for (Narrow before = 0; std::exchange(before, reached) != reached;)
      for (const int cell : each(before)) reached |= geometry_.neighbours[cell] & stones;
    return any(reached & cellsAt(1));
  }

  bool joins(Narrow stones, Narrow empty, bool isOwnersTurn) {
    if (isJoined(stones) || !isJoined(stones | empty)) return isJoined(stones);
    const auto [known, isNew] = known_.try_emplace({stones, empty}, !isOwnersTurn);
    for (const int cell : each(isNew ? empty : 0)) {
      const auto move = only<Narrow>(cell);
      if (joins(stones | (isOwnersTurn ? move : 0), empty & ~move, !isOwnersTurn) == isOwnersTurn)
        return known->second = isOwnersTurn;
    }
    return known->second;
  }

  const Geometry<Narrow>& geometry_;
  Lemma<Narrow> lemma_;
  int side_;
  std::map<std::pair<Narrow, Narrow>, bool> known_;
};

/// The lemmas in the proof that H-search finds for a random position, if it finds one.
struct Example {
  Geometry<Narrow> geometry;
  int side = 0;
  std::vector<Lemma<Narrow>> lemmas;

  explicit Example(Seed seed) : geometry(test::smallSize(seed)) {
    const Position position = test::openPosition(geometry.size, 13, seed);
    const Analysis<Narrow> analysis =
        Analyst(geometry).analyse(geometry.stonesOf(position.board), sideOf(position.toMove));
    if (analysis.winner < 0) return;
    side = analysis.winner;
    const Narrow key = analysis.key >= 0 ? only<Narrow>(analysis.key) : 0;
    lemmas =
        lemmasIn(geometry, {analysis.filled.stones[side] | key, analysis.carrier & ~key}, side);
  }
};

Narrow cellsNamed(std::initializer_list<const char*> names, Size size) {
  Narrow cells = 0;
  for (const char* name : names) cells |= only<Narrow>(size.indexOf(parseCell(name, size)));
  return cells;
}

TEST(Lemmas, EachHoldsByItself) {
  int toEdges = 0;
  int betweenGroups = 0;
  for (Seed seed = 0; seed < 3000; ++seed) {
    const Example e(seed);
    for (const Lemma<Narrow>& lemma : e.lemmas) {
      ++(any(lemma.ends[0]) && any(lemma.ends[1]) ? betweenGroups : toEdges);
      ASSERT_TRUE(Referee(e.geometry, lemma, e.side).holds()) << seed;
    }
  }
  EXPECT_GT(toEdges, 200);
  EXPECT_GT(betweenGroups, 30);
}

TEST(Lemmas, TwoBridgesComeApartAtTheirStone) {
  const Size size{3, 3};
  const Narrow centre = cellsNamed({"b2"}, size);
  const Narrow above = cellsNamed({"b1", "c1"}, size);
  const Narrow below = cellsNamed({"a3", "b3"}, size);
  const Geometry<Narrow> geometry(size);
  EXPECT_THAT(lemmasIn(geometry, {centre, above | below}, 0),
              testing::ElementsAre(Lemma<Narrow>{{centre, above}, {0, centre}},
                                   Lemma<Narrow>{{centre, below}, {centre, 0}}));
}

TEST(Lemmas, AProofWithAWayRoundItsStoneStaysWhole) {
  const Geometry<Narrow> geometry({5, 5});
  const Narrow centre = cellsNamed({"c3"}, geometry.size);
  EXPECT_THAT(lemmasIn(geometry, {centre, geometry.all & ~centre}, 0), testing::IsEmpty());
}

// The lemmas come from other positions, so they hold here, lack a stone, or have spare stones in
// their carriers.
TEST(Lemmas, WhatHSearchBuildsOnThemHolds) {
  std::map<std::pair<Seed, int>, std::vector<Lemma<Narrow>>> byShapeAndSide;
  for (Seed seed = 0; seed < 5000; ++seed) {
    const Example e(seed);
    std::ranges::copy(e.lemmas, std::back_inserter(byShapeAndSide[{seed % 25, e.side}]));
  }
  int offered = 0;
  for (Seed seed = 0; seed < 1500; ++seed) {
    const Geometry<Narrow> geometry(test::smallSize(seed));
    const Stones<Narrow> stones =
        geometry.stonesOf(test::openPosition(geometry.size, 11, seed + 5000).board);
    const int side = static_cast<int>(seed / 25 % 2);
    std::vector<Lemma<Narrow>> lemmas = byShapeAndSide[{seed % 25, side}];
    std::erase_if(lemmas, [&](const Lemma<Narrow>& lemma) {
      return any((lemma.stones | lemma.carrier) & stones[1 - side]) ||
             count(lemma.stones & ~stones[side]) > 1;
    });
    const Groups groups(geometry, stones, side);
    if (groups.joined || lemmas.empty()) continue;
    ++offered;
    const Arena<Narrow> arena(geometry, geometry.emptyOf(stones));
    Connections<Narrow> connections;
    connections.build(arena, groups, seed % 3 == 0, lemmas);
    const auto holds = [&](Narrow key, Narrow carrier) {
      return Referee(geometry, {{stones[side] | key, arena.unpack<Narrow>(carrier) & ~key}}, side)
          .holds();
    };
    const auto full = connections.fullAcross();
    const auto semi = connections.semiAcross();
    ASSERT_TRUE(!full || holds(0, *full)) << seed;
    ASSERT_TRUE(!semi || holds(only<Narrow>(arena.cells[semi->key]), semi->carrier)) << seed;
    for (const Narrow threat : connections.semisAcross())
      ASSERT_TRUE(
          Referee(geometry, {{stones[side], arena.unpack<Narrow>(threat)}}, side).holdsIfFirst())
          << seed;
  }
  EXPECT_GT(offered, 300);
}

TEST(Lemmas, ThoseOfASearchLetHSearchSeeWhatItCouldNot) {
  const Geometry<Narrow> geometry({8, 8});
  Analyst<Narrow> analyst(geometry);
  int seen = 0;
  for (Seed seed = 0; seed < 300; ++seed) {
    const Position position = test::openPosition(geometry.size, 48, seed);
    const int mover = sideOf(position.toMove);
    const Stones<Narrow> stones = fillIn(geometry, geometry.stonesOf(position.board)).stones;
    if (analyst.analyse(stones, mover).winner >= 0) continue;
    ProofSearch<Narrow> search(geometry, 10'000'000);
    const Result<Narrow> result =
        search.solve(stones, mover, analyst, [&] { return search.nodes() < 40; });
    if (result.winner != 1 - mover) continue;
    Analysis<Narrow> analysis = analyst.begin(stones, mover);
    analysis.lemmas[1 - mover] = lemmasIn(geometry, {stones[1 - mover], result.carrier}, 1 - mover);
    if (analysis.lemmas[1 - mover].empty()) continue;
    analyst.finish(analysis, mover);
    ASSERT_EQ(analysis.winner, result.winner) << seed;
    ++seen;
  }
  EXPECT_GT(seen, 5);
}

}  // namespace
}  // namespace triptych::hex::solver
