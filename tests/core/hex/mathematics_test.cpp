#include <gmock/gmock.h>

#include <numbers>

#include "core/hex/census/census.h"
#include "core/hex/census/cube.h"
#include "core/hex/percolation/percolation_study.h"
#include "core/hex/walk/sperner.h"

namespace triptych::hex {
namespace {

using testing::ElementsAre;

std::array<std::uint64_t, 4> outcomes(int side, Surface surface) {
  const Census census = takeCensus(side, surface);
  return {census.blackAlone, census.whiteAlone, census.both, census.neither};
}

TEST(Census, HasTheCheckedCounts) {
  EXPECT_THAT(outcomes(4, Surface::Hex), ElementsAre(32768, 32768, 0, 0));
  EXPECT_THAT(outcomes(5, Surface::Hex), ElementsAre(1U << 24, 1U << 24, 0, 0));
  EXPECT_THAT(outcomes(3, Surface::Square4), ElementsAre(197, 197, 0, 118));
  EXPECT_THAT(outcomes(3, Surface::Square8), ElementsAre(197, 197, 118, 0));
  EXPECT_THAT(outcomes(3, Surface::Cylinder), ElementsAre(304, 208, 0, 0));
  EXPECT_THAT(outcomes(3, Surface::Torus), ElementsAre(166, 166, 180, 0));
  EXPECT_THAT(smallestCubeCensus(), ElementsAre(0, 3267, 2970, 324));
}

TEST(Census, GivesTheCrossingPolynomials) {
  EXPECT_EQ(takeCensus(3, Surface::Hex).blackByCells,
            (std::array<std::uint64_t, 26>{0, 0, 0, 8, 42, 84, 76, 36, 9, 1}));
  EXPECT_EQ(takeCensus(4, Surface::Hex).blackByCells,
            (std::array<std::uint64_t, 26>{0, 0, 0, 0, 20, 228, 1158, 3420, 6435, 8020, 6850, 4140,
                                           1800, 560, 120, 16, 1}));
  EXPECT_EQ(takeCensus(4, Surface::Hex), censusBoardByBoard(4, Surface::Hex));
}

TEST(Torus, HasCrossedLoopsOfOneColourOrParallelOnesOfBoth) {
  for (Seed seed = 0; seed < 500; ++seed) {
    const int side = 2 + static_cast<int>(seed % 7);
    const Board board = randomBoard({side, side}, seed);
    const auto black = winningPaths(board, Surface::Torus, Colour::Black);
    const auto white = winningPaths(board, Surface::Torus, Colour::White);
    ASSERT_EQ(black.size() + white.size(), 2U) << seed;
    EXPECT_EQ(closedWalk(board).winding != Cell{}, black.size() == 1) << seed;
    for (const auto& [cells, winding] : black) {
      EXPECT_EQ(cells.back() - cells.front(), (Cell{winding.column * side, winding.row * side}));
      for (std::size_t k = 1; k < cells.size(); ++k) {
        EXPECT_EQ(board[wrapped(cells[k], board.size(), Surface::Torus)], Colour::Black);
        EXPECT_THAT(kDirections, testing::Contains(cells[k] - cells[k - 1]));
      }
    }
  }
}

TEST(Sperner, TheWalkEndsInOneOfAnOddNumberOfFullRooms) {
  for (Seed seed = 0; seed < 300; ++seed) {
    const SpernerTriangle triangle(1 + static_cast<int>(seed % 12), seed);
    EXPECT_EQ(std::ranges::count_if(triangle.rooms(),
                                    [&](auto& room) { return triangle.hasAllLabels(room); }) %
                  2,
              1);
    const Corner last = triangle.walk().corners.back();
    EXPECT_LE(last.ahead().column + last.ahead().row, triangle.side());
    EXPECT_TRUE(triangle.hasAllLabels({last.left, last.right, last.ahead()})) << seed;
  }
}

TEST(RandomBoards, TheFastSampleAgreesWithPlainSearch) {
  for (const RandomBoards boards : {RandomBoards{1, 0.5, 1},
                                    {2, 0.5, 2},
                                    {7, 0.3, 3},
                                    {62, 0.5, 4},
                                    {65, 0.52, 5},
                                    {9, 0, 6},
                                    {9, 1, 7}}) {
    BoardSample plain;
    for (int number = 0; number < 150; ++number) {
      const Board board = boards.board(number);
      const Chain black = shortestChain(board, Colour::Black);
      plain.blackWins += black.empty() ? 0 : 1;
      plain.chains.add(black.size() + shortestChain(board, Colour::White).size());
      plain.walks.add(forcedWalk(board).length());
    }
    EXPECT_EQ(sampleBoards(boards, 0, 150, Measure::WinnerAndChain, 3), plain) << boards.side;
  }
}

TEST(RandomBoards, RaisingPOnlyTurnsCellsBlack) {
  const std::vector<Cell> fewer = cellsOf(RandomBoards{300, 0.37, 1}.board(0), Colour::Black);
  EXPECT_NEAR(static_cast<double>(fewer.size()) / 90'000, 0.37, 0.006);
  EXPECT_TRUE(
      std::ranges::includes(cellsOf(RandomBoards{300, 0.5, 1}.board(0), Colour::Black), fewer));
}

TEST(RandomBoards, ChainsHaveTheCheckedMeans) {
  std::size_t total = 0;
  for (std::uint32_t number = 0; number < 65'536; ++number)
    total += shortestChain(colouringWithNumber(4, number), Colour::Black).size();
  EXPECT_EQ(total, 134'478U);
  for (const auto& [side, mean] :
       {std::pair{5, 5.19064}, {10, 10.88}, {20, 23.19}, {40, 49.94}, {140, 203.3}}) {
    const Histogram chains = sampleBoards({side, 0.5, 1}, 0, 5000, Measure::WinnerAndChain).chains;
    EXPECT_NEAR(chains.mean(), mean, 4 * *chains.standardError()) << side;
  }
}

TEST(PercolationStudy, DoesNotDependOnPausesAndFollowsCardy) {
  PercolationStudy atOnce;
  for (const Experiment experiment : kExperiments) atOnce.advanceTo(experiment, 60, 2);
  PercolationStudy inParts;
  for (const int boards : {7, 60})
    for (const Experiment experiment : kExperiments) inParts.advanceTo(experiment, boards);
  EXPECT_EQ(inParts.crossings, atOnce.crossings);
  EXPECT_EQ(inParts.scaling, atOnce.scaling);

  const Histogram exits = triangleExits({100, 0.5, 1}, 0, 20'000);
  std::uint64_t inFirstQuarter = 0;
  for (int row = 0; row < 25; ++row) inFirstQuarter += exits.count(row);
  EXPECT_NEAR(static_cast<double>(inFirstQuarter) / 20'000, 0.25, 0.025);
}

TEST(PercolationStudy, EstimatesTheKnownLimits) {
  PercolationStudy study;
  for (const Experiment experiment : kExperiments) study.advanceTo(experiment, 400, 2);
  EXPECT_NEAR(study.threshold(), 0.5, 0.01);
  EXPECT_NEAR(study.growthOf(&BoardSample::walks).exponent, 1.75, 0.08);
  EXPECT_NEAR(study.growthOf(&BoardSample::chains).exponent, 1.13, 0.05);
  EXPECT_LT(study.cardyGap(), 0.08);

  study.exits = {};
  for (int board = 0; board < 400; ++board) study.exits.add(49);
  EXPECT_DOUBLE_EQ(study.cardyGap(), 0.75);
}

TEST(Statistics, APowerLawIsFittedWithItsError) {
  const PowerLaw fit =
      fitPowerLaw({{1, 3, 0.03}, {std::numbers::e, 3 * std::exp(1.75), 0.03 * std::exp(1.75)}});
  EXPECT_NEAR(fit.exponent, 1.75, 1e-12);
  EXPECT_NEAR(fit.factor, 3, 1e-12);
  EXPECT_NEAR(fit.error, 0.01 * std::sqrt(2), 1e-12);
  EXPECT_NEAR(shareInterval95(0, 10).second, 0.2775, 1e-4);
}

}  // namespace
}  // namespace triptych::hex
