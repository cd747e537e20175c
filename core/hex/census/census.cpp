#include "core/hex/census/census.h"

#include <bit>
#include <cmath>

namespace triptych::hex {
namespace {

// One bit for each of 256 boards. Compilers turn loops over it into vector instructions.
constexpr int kWords = 4;
constexpr int kLaneBits = 8;
using Lanes = std::array<std::uint64_t, kWords>;

// The boards in which `own` cells lead from row 0 to the last row. Sweeping down and then up is
// repeated until nothing spreads.
template <int kSide>
Lanes crossings(const std::array<Lanes, 25>& own) {
  std::array<std::array<Lanes, kSide + 2>, kSide + 2> reached{};
  for (Lanes& above : reached[0]) above.fill(~std::uint64_t{0});
  Lanes spread{};
  const auto visit = [&](int r, int c) {
    for (int w = 0; w < kWords; ++w) {
      const std::uint64_t now =
          own[(r - 1) * kSide + c - 1][w] &
          (reached[r - 1][c][w] | reached[r - 1][c + 1][w] | reached[r][c - 1][w] |
           reached[r][c + 1][w] | reached[r + 1][c - 1][w] | reached[r + 1][c][w]);
      spread[w] |= now ^ reached[r][c][w];
      reached[r][c][w] = now;
    }
  };
  do {
    for (int r = 1; r <= kSide; ++r)
      for (int c = 1; c <= kSide; ++c) visit(r, c);
    spread = {};
    for (int r = kSide; r >= 1; --r)
      for (int c = kSide; c >= 1; --c) visit(r, c);
  } while (spread != Lanes{});

  Lanes arrived{};
  for (const Lanes& cell : reached[kSide])
    for (int w = 0; w < kWords; ++w) arrived[w] |= cell[w];
  return arrived;
}

// The boards of a block are numbered by their lanes: these are the lanes that pass a test.
template <class Test>
Lanes lanesWhere(const Test& test) {
  Lanes lanes{};
  for (unsigned lane = 0; lane < 64 * kWords; ++lane)
    lanes[lane / 64] |= std::uint64_t{test(lane)} << (lane % 64);
  return lanes;
}

void tally(Census& census, const Lanes& black, const Lanes& white, int blackInBlock) {
  static const auto kWithCells = [] {
    std::array<Lanes, kLaneBits + 1> masks{};
    for (int count = 0; count <= kLaneBits; ++count)
      masks[count] = lanesWhere([&](unsigned lane) { return std::popcount(lane) == count; });
    return masks;
  }();
  for (int w = 0; w < kWords; ++w) {
    census.blackAlone += std::popcount(black[w] & ~white[w]);
    census.whiteAlone += std::popcount(white[w] & ~black[w]);
    census.both += std::popcount(black[w] & white[w]);
    census.neither += std::popcount(~(black[w] | white[w]));
    for (int count = 0; count <= kLaneBits; ++count)
      census.blackByCells[blackInBlock + count] += std::popcount(black[w] & kWithCells[count][w]);
  }
}

template <int kSide>
Census censusInLanes(const CensusReport& report) {
  std::array<Lanes, 25> black{};
  std::array<Lanes, 25> whiteTransposed{};
  for (unsigned cell = 0; cell < kLaneBits; ++cell)
    black[cell] = lanesWhere([&](unsigned lane) { return (lane >> cell & 1U) != 0; });
  Census census;
  for (std::uint32_t block = 0; block < 1U << (kSide * kSide - kLaneBits); ++block) {
    for (int cell = 0; cell < kSide * kSide; ++cell) {
      if (cell >= kLaneBits) black[cell].fill(0 - std::uint64_t{block >> (cell - kLaneBits) & 1U});
      for (int w = 0; w < kWords; ++w)
        whiteTransposed[cell % kSide * kSide + cell / kSide][w] = ~black[cell][w];
    }
    tally(census, crossings<kSide>(black), crossings<kSide>(whiteTransposed), std::popcount(block));
    if (block % 4096 == 4095 && report && !report(census)) break;
  }
  return census;
}

}  // namespace

double Census::crossingChance(int cells, double p) const {
  double chance = 0;
  for (int black = 0; black <= cells; ++black)
    chance += static_cast<double>(blackByCells[black]) * std::pow(p, black) *
              std::pow(1 - p, cells - black);
  return chance;
}

Board colouringWithNumber(int side, std::uint32_t number) {
  Board board({side, side});
  for (int k = 0; k < side * side; ++k)
    board[board.size().cellAt(k)] = (number >> k & 1U) != 0 ? Colour::Black : Colour::White;
  return board;
}

Census takeCensus(int side, Surface surface, const CensusReport& report) {
  if (surface != Surface::Hex || side < 3) return censusBoardByBoard(side, surface, report);
  if (side == 3) return censusInLanes<3>(report);
  return side == 4 ? censusInLanes<4>(report) : censusInLanes<5>(report);
}

Census censusBoardByBoard(int side, Surface surface, const CensusReport& report) {
  Census census;
  for (std::uint32_t number = 0; number < 1U << (side * side); ++number) {
    const Board board = colouringWithNumber(side, number);
    const bool white = !winningPaths(board, surface, Colour::White).empty();
    if (winningPaths(board, surface, Colour::Black).empty()) {
      ++(white ? census.whiteAlone : census.neither);
    } else {
      ++(white ? census.both : census.blackAlone);
      ++census.blackByCells[std::popcount(number)];
    }
    if (number % 4096 == 4095 && report && !report(census)) break;
  }
  return census;
}

std::uint32_t reflectedNumber(int side, std::uint32_t number) {
  std::uint32_t reflected = 0;
  for (int cell = 0; cell < side * side; ++cell)
    reflected |= (~number >> cell & 1U) << (cell % side * side + cell / side);
  return reflected;
}

}  // namespace triptych::hex
