#include "core/hex/walk/walk.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "core/hex/walk/boundaries.h"

namespace triptych::hex {
namespace {

using enum Colour;

bool touch(Cell a, Cell b) {
  return std::ranges::count(kDirections, a - b) == 1;
}

Board numberedBoard(int side, unsigned blackCells) {
  Board board({side, side});
  for (int index = 0; index < side * side; ++index)
    board[board.size().cellAt(index)] = ((blackCells >> index) & 1U) != 0 ? Black : White;
  return board;
}

Board seededBoard(Seed seed) {
  const RandomSequence random(seed);
  return randomBoard({1 + random.below(13, 0), 1 + random.below(13, 1)}, seed);
}

// The plain twin of the walk: grow the set that the first side reaches until it stops growing.
bool joinsByPlainSearch(const Board& board, Colour colour) {
  std::set<Cell> reached;
  for (bool grew = true; grew;) {
    grew = false;
    for (const Cell cell : cellsOf(board, colour)) {
      const auto beside = [&](Cell direction) { return reached.contains(cell + direction); };
      if (depth(cell, colour) == 0 || std::ranges::any_of(kDirections, beside))
        grew |= reached.insert(cell).second;
    }
  }
  return std::ranges::any_of(
      reached, [&](Cell cell) { return depth(cell, colour) == fullDepth(board.size(), colour); });
}

void expectWinningChain(const Chain& chain, const Board& board, Colour colour) {
  ASSERT_FALSE(chain.empty());
  EXPECT_EQ(depth(chain.front(), colour), 0);
  EXPECT_EQ(depth(chain.back(), colour), fullDepth(board.size(), colour));
  for (std::size_t k = 0; k < chain.size(); ++k) {
    EXPECT_EQ(board[chain[k]], colour);
    EXPECT_TRUE(k == 0 || touch(chain[k - 1], chain[k]));
  }
}

TEST(HexWalk, WalkEndsAtTheWinnersCorner) {
  for (Seed seed = 0; seed < 500; ++seed) {
    const Board board = seededBoard(seed);
    const Walk walk = forcedWalk(board);
    ASSERT_TRUE(walk.exit) << seed;
    EXPECT_EQ(*walk.exit == Exit::BottomLeft, joinsByPlainSearch(board, Black)) << seed;
    EXPECT_EQ(*walk.exit == Exit::TopRight, joinsByPlainSearch(board, White)) << seed;
  }
}

TEST(HexWalk, BlackStaysOnTheLeftAndWhiteOnTheRight) {
  const Board board = randomBoard({20, 20}, 5);
  for (const Corner& corner : forcedWalk(board).corners) {
    EXPECT_EQ(colourAt(board, corner.left), Black);
    EXPECT_EQ(colourAt(board, corner.right), White);
    EXPECT_TRUE(touch(corner.ahead(), corner.left) && touch(corner.ahead(), corner.right));
  }
}

TEST(HexWalk, OnOneColourItRunsDownASide) {
  EXPECT_EQ(forcedWalk(Board({5, 5}, Black)).length(), 9);
  EXPECT_EQ(forcedWalk(Board({5, 5}, White)).length(), 9);
}

TEST(HexWalk, WalkWaitsAtTheFirstEmptyCell) {
  Board board({3, 3});
  board[{0, 0}] = Black;
  const Walk walk = forcedWalk(board);
  EXPECT_FALSE(walk.exit);
  EXPECT_EQ(walk.corners.back().ahead(), (Cell{0, 1}));
}

TEST(HexWalk, FourByFourGivesTheCrossingPolynomialAndTheMeanChain) {
  std::vector<int> blackWins(17);
  std::size_t chainCells = 0;
  for (unsigned cells = 0; cells < 1U << 16U; ++cells) {
    const Board board = numberedBoard(4, cells);
    if (forcedWalk(board).exit != Exit::BottomLeft) continue;
    ++blackWins[std::popcount(cells)];
    chainCells += shortestChain(board, Black).size();
  }
  EXPECT_THAT(blackWins, testing::ElementsAre(0, 0, 0, 0, 20, 228, 1158, 3420, 6435, 8020, 6850,
                                              4140, 1800, 560, 120, 16, 1));
  EXPECT_EQ(chainCells, 134'478U);
}

TEST(HexChains, BothChainsWinAndTheShortestIsNoLonger) {
  for (Seed seed = 0; seed < 300; ++seed) {
    const Board board = seededBoard(seed);
    const Walk walk = forcedWalk(board);
    const Colour winner = winnerAt(*walk.exit);
    const Chain along = chainAlong(walk, board.size());
    const Chain shortest = shortestChain(board, winner);
    expectWinningChain(along, board, winner);
    expectWinningChain(shortest, board, winner);
    EXPECT_LE(shortest.size(), along.size());
    EXPECT_TRUE(shortestChain(board, opposite(winner)).empty());
  }
}

TEST(HexChains, TheChainCutsTheRestIntoTwoRegionsThatNeverTouch) {
  for (Seed seed = 0; seed < 200; ++seed) {
    const Board board = seededBoard(seed);
    const Size size = board.size();
    const Walk walk = forcedWalk(board);
    const Chain chain = chainAlong(walk, size);
    const Grid<Region> regions = regionsBeside(chain, winnerAt(*walk.exit), size);
    EXPECT_EQ(std::ranges::count(regions.values(), Region::None), std::ssize(chain));
    for (int index = 0; index < size.cells(); ++index) {
      const Cell cell = size.cellAt(index);
      if (regions[cell] != Region::Near) continue;
      EXPECT_LT(depth(cell, opposite(board[chain[0]])), fullDepth(size, opposite(board[chain[0]])));
      for (const Cell step : kDirections)
        EXPECT_FALSE(size.contains(cell + step) && regions[cell + step] == Region::Far);
    }
  }
}

TEST(HexBoundaries, TheOtherPathTakesTheOtherExit) {
  for (Seed seed = 0; seed < 200; ++seed) {
    const Board board = seededBoard(seed);
    ASSERT_TRUE(otherPath(board).exit);
    EXPECT_NE(otherPath(board).exit, forcedWalk(board).exit);
  }
}

// Each loop is the outer rim of one cluster that reaches no side of its own colour.
int countIslands(const Board& board) {
  std::set<Cell> seen;
  int islands = 0;
  for (int index = 0; index < board.size().cells(); ++index) {
    std::vector cluster{board.size().cellAt(index)};
    bool island = seen.insert(cluster[0]).second;
    for (std::size_t k = 0; k < cluster.size(); ++k) {
      for (const Cell step : kDirections) {
        const Cell next = cluster[k] + step;
        const bool same = colourAt(board, next) == board[cluster[0]];
        if (!board.size().contains(next)) {
          island &= colourAt(board, next) == opposite(board[cluster[0]]);
        } else if (same && seen.insert(next).second) {
          cluster.push_back(next);
        }
      }
    }
    islands += island ? 1 : 0;
  }
  return islands;
}

TEST(HexBoundaries, ThereIsALoopForEveryIsland) {
  for (Seed seed = 0; seed < 300; ++seed)
    EXPECT_EQ(countLoops(seededBoard(seed)), countIslands(seededBoard(seed))) << seed;
}

TEST(HexBoard, ARandomBoardKeepsItsCellsWhenItGrows) {
  const Board small = randomBoard({6, 6}, 4);
  const Board large = randomBoard({9, 9}, 4);
  for (const Cell cell : cellsOf(small, Black)) EXPECT_EQ(large[cell], Black);
}

}  // namespace
}  // namespace triptych::hex
