#include "core/hex/solver/solver.h"

#include <gmock/gmock.h>

#include <map>

#include "core/hex/board/notation.h"
#include "core/hex/play/stealing.h"
#include "core/hex/records/move_list.h"
#include "core/hex/solver/links.h"
#include "tests/core/hex/minimax.h"
#include "tests/support/input_errors.h"

namespace triptych::hex {
namespace {

using test::afterMove;
using test::openPosition;
using test::winnerByMinimax;

Position after(const char* moves, int side) {
  return readMoveList(moves, {side, side}).finalPosition();
}

// The winner's worst case, in which all outside the carrier is the loser's.
Position confined(Position position, const Solution& solution) {
  for (const Cell cell : cellsOf(position.board, Colour::Empty))
    if (std::ranges::count(solution.carrier, cell) == 0)
      position.board[cell] = opposite(solution.winner);
  return position;
}

std::string winningOpenings(int side, int threads, std::size_t bytes = 100'000'000) {
  std::map<Cell, bool> verdicts;
  EXPECT_TRUE(Solver::make({side, side}, bytes)
                  ->solveMoves({Board({side, side})}, threads, [&](Cell cell, bool wins) {
                    EXPECT_TRUE(verdicts.emplace(cell, wins).second);
                  }));
  EXPECT_EQ(std::ssize(verdicts), side * side);
  std::string names;
  for (const auto& [cell, wins] : verdicts) names += wins ? cellName(cell) + ' ' : "";
  return names;
}

void expectAgreement(Solver& solver, const Position& position) {
  const Solution solution = *solver.solve(position);
  ASSERT_EQ(solution.winner, winnerByMinimax(position));
  ASSERT_EQ(solution.winner, winnerByMinimax(confined(position, solution)));
  ASSERT_EQ(solution.move.has_value(),
            solution.winner == position.toMove && winnerOf(position.board) == Colour::Empty);
  ASSERT_TRUE(!solution.move ||
              winnerByMinimax(afterMove(position, *solution.move)) == solution.winner);
}

// The verdicts would survive almost any change to the search. These counts show whether it is the
// same search. A change that is meant to alter it updates them, and says in its commit what they
// were.
TEST(Solver, SearchesAsManyPositionsAsItDid) {
  struct Pinned {
    const char* moves;
    int side;
    std::uint64_t nodes;
  };
  for (const auto& [moves, side, nodes] : {Pinned{"a1", 6, 35},
                                           {"b2", 7, 9358},
                                           {"a4", 7, 21170},
                                           {"b6 e4", 8, 6347},
                                           {"c3 e5 f5 f4 d6 e6", 9, 760}}) {
    const auto solver = Solver::make({side, side}, 100'000'000);
    solver->solve(after(moves, side));
    EXPECT_EQ(solver->nodes(), nodes) << moves;
  }
}

// Each solver lives on, so that its stored proofs meet positions that they were not made for.
TEST(Solver, AgreesWithMinimaxOnThousandsOfPositions) {
  for (Seed shape = 0; shape < 25; ++shape) {
    const auto solver = Solver::make(test::smallSize(shape));
    for (Seed seed = 100 * shape; seed < 100 * shape + 100; ++seed)
      ASSERT_NO_FATAL_FAILURE(expectAgreement(
          *solver, openPosition(test::smallSize(shape), 6 + static_cast<int>(seed % 6), seed)))
          << seed;
  }
}

TEST(Solver, AgreesWithMinimaxWhereItHasToSearch) {
  int searched = 0;
  for (const Size size : {Size{4, 4}, Size{5, 4}, Size{4, 5}}) {
    const auto solver = Solver::make(size);
    for (Seed seed = 0; seed < 1000; ++seed) {
      const Position position = openPosition(size, 13, seed);
      if (solver->inspect(position).winner != Colour::Empty) continue;
      ++searched;
      ASSERT_NO_FATAL_FAILURE(expectAgreement(*solver, position)) << seed;
    }
  }
  EXPECT_GT(searched, 60);
}

TEST(Solver, AgreesWithMinimaxOnLongThinAndLargeBoards) {
  for (const Size size : {Size{1, 1}, {1, 11}, {11, 1}, {2, 11}, {8, 8}, {6, 11}, {9, 9}, {11, 11}})
    for (Seed seed = 0; seed < 40; ++seed)
      ASSERT_NO_FATAL_FAILURE(expectAgreement(*Solver::make(size), openPosition(size, 9, seed)))
          << size.columns << ' ' << seed;
}

// Too large for minimax, so each verdict is checked by a fresh solver on a different position.
TEST(Solver, ItsVerdictsOnMovesAgreeWithSolvingEachByItself) {
  for (Seed seed = 0; seed < 12; ++seed) {
    const Size size = seed % 2 == 0 ? Size{6, 6} : Size{9, 8};
    const Position position = openPosition(size, seed % 2 == 0 ? 33 : 50, seed);
    Solver::make(size)->solveMoves(position, 2, [&](Cell cell, bool wins) {
      const Position next = afterMove(position, cell);
      const Solution solution = *Solver::make(size)->solve(next);
      EXPECT_EQ(solution.winner == position.toMove, wins) << seed << cellName(cell);
      EXPECT_EQ(Solver::make(size)->solve(confined(next, solution))->winner, solution.winner);
    });
  }
}

TEST(Solver, FindsTheKnownWinningOpenings) {
  EXPECT_EQ(winningOpenings(1, 1), "a1 ");
  EXPECT_EQ(winningOpenings(2, 1), "b1 a2 ");
  EXPECT_EQ(winningOpenings(3, 4), "c1 a2 b2 c2 a3 ");
  EXPECT_EQ(winningOpenings(4, 1), "d1 c2 b3 a4 ");
  EXPECT_EQ(winningOpenings(5, 1), "e1 b2 c2 d2 e2 b3 c3 d3 a4 b4 c4 d4 a5 ");
  const std::string six =
      "f1 b2 c2 d2 e2 f2 a3 b3 c3 d3 e3 f3 a4 b4 c4 d4 e4 f4 a5 b5 c5 d5 e5 a6 ";
  EXPECT_EQ(winningOpenings(6, 3), six);
  EXPECT_EQ(winningOpenings(6, 1, 60'000), six) << "with a table that keeps overflowing";
}

TEST(Solver, KnowsWhoWinsSomeLargerPositions) {
  EXPECT_EQ(Solver::make({7, 7})->solve(after("g7 g4 d1 c5", 7))->winner, Colour::White);
  EXPECT_EQ(Solver::make({8, 8})->solve(after("h6 d7 h4 f8 d5 a1 c6 a4 d3", 8), 2)->winner,
            Colour::Black);
  EXPECT_EQ(Solver::make({9, 9})->solve(after("f8 i4 d9 g5 b1 c7 d1 b5 c5 e5 g7 b3", 9))->winner,
            Colour::White);
}

TEST(Solver, StopsAtOnceWithoutAVerdictAndRefusesLargeBoards) {
  const auto solver = Solver::make({11, 11});
  EXPECT_FALSE(solver->solve({Board({11, 11})}, 3, [&] { return solver->nodes() < 20; }));
  EXPECT_LT(solver->nodes(), 24U);
  EXPECT_FALSE(solver->solveMoves(
      {Board({11, 11})}, 2, [](Cell, bool) { ADD_FAILURE(); }, [] { return false; }));
  EXPECT_THAT(test::refusal([] { Solver::make({12, 3}); }), testing::HasSubstr("up to 11×11"));
}

TEST(Opponent, NeverLetsGoOfAProvedWin) {
  for (Seed seed = 0; seed < 6; ++seed) {
    Opponent opponent;
    Position position = after("a1", 6);
    // After the first proof, it is allowed almost nothing.
    for (Effort effort{.positions = 1'000'000, .proves = true};
         winnerOf(position.board) == Colour::Empty; effort.positions = 1) {
      position.apply({0, opponent.choose(position, false, effort).move});
      ASSERT_EQ(Solver::make({6, 6})->solve(position)->winner, Colour::White) << seed;
      if (winnerOf(position.board) == Colour::Empty)
        position.apply(
            {0, Opponent()
                    .choose(position, false, {.positions = 1, .seed = seed, .temperature = 2})
                    .move});
    }
  }
}

TEST(NetSearch, WhatItProvesIsWhatTheSolverProves) {
  for (Seed seed = 0; seed < 100; ++seed) {
    const Position position = openPosition({4, 4}, 8, seed);
    NetSearch search(Net::learned(), {position.board, position.toMove});
    for (int visit = 0; visit < 100'000 && !search.isProved(); ++visit) search.visit();
    const auto solver = Solver::make({4, 4});
    ASSERT_TRUE(search.isProved()) << seed;
    const bool wins = solver->solve(position)->winner == position.toMove;
    ASSERT_EQ(search.chance(), wins ? 1 : 0) << seed;
    ASSERT_EQ(solver->solve(afterMove(position, search.bestMove()))->winner == position.toMove,
              wins)
        << seed;
  }
}

TEST(Links, WholeOnesWinWithoutAnyOtherCell) {
  int whole = 0;
  for (Seed seed = 0; seed < 200; ++seed) {
    const Position position = openPosition({6, 6}, 28, seed);
    const Solution solution = *Solver::make({6, 6})->solve(position);
    const Links links = linksOf(position, solution);
    if (!links.isWhole) continue;
    ++whole;
    Position bare{position.board, opposite(solution.winner)};
    if (solution.move) bare.board[*solution.move] = solution.winner;
    for (const Cell cell : cellsOf(bare.board, Colour::Empty)) bare.board[cell] = bare.toMove;
    for (const std::vector<Cell>& carrier : links.carriers)
      for (const Cell cell : carrier)
        ASSERT_EQ(std::exchange(bare.board[cell], Colour::Empty), bare.toMove) << seed;
    EXPECT_EQ(Solver::make({6, 6})->solve(bare)->winner, solution.winner) << seed;
  }
  EXPECT_GT(whole, 50);
}

TEST(Links, TheCentreOfFiveByFiveNeedsATemplateToEachSide) {
  const Position position = after("c3", 5);
  const Links links = linksOf(position, *Solver::make({5, 5})->solve(position));
  EXPECT_TRUE(links.isWhole);
  EXPECT_THAT(links.carriers, testing::ElementsAre(testing::SizeIs(8), testing::SizeIs(8)));
}

TEST(Stealing, ThePretenceIsAGameInWhichTheThiefIsSecond) {
  const auto firstEmpty = [](const Position& position) {
    return cellsOf(position.board, Colour::Empty).front();
  };
  const std::vector<StolenStep> steps = stealStrategy(4, Cell{0, 1}, firstEmpty);
  // White takes a1. The strategy's reply is b1, whose mirror image is the spare stone.
  EXPECT_EQ(steps[2].asked, (Cell{0, 1}));
  EXPECT_EQ(steps[2].spare, steps[2].played);
  for (std::size_t k = 0; k < steps.size(); ++k) {
    EXPECT_EQ(steps[k].board[steps[k].spare], Colour::Black);
    EXPECT_EQ(cellsOf(steps[k].pretended(), Colour::Black).size(), (k + 1) / 2);
    EXPECT_EQ(cellsOf(steps[k].pretended(), Colour::White).size(), k / 2);
  }
  EXPECT_NE(winnerOf(steps.back().board), Colour::Empty);
}

}  // namespace
}  // namespace triptych::hex
