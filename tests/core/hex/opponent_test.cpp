#include "core/hex/play/opponent.h"

#include <gmock/gmock.h>

#include "core/hex/board/chains.h"
#include "core/hex/board/notation.h"
#include "core/hex/play/network.h"
#include "core/hex/records/move_list.h"

namespace triptych::hex {
namespace {

Position after(const char* moves, Size size) {
  return readMoveList(moves, size).finalPosition();
}

TEST(Network, ObeysOhmAndKirchhoff) {
  EXPECT_NEAR(solveNetwork(Board({1, 4}), Colour::Black).resistance, 4, 1e-12);
  const Position position = after("c3 b2 d1 e4", {5, 5});
  const Network network = solveNetwork(position.board, Colour::White);
  double fromLeft = 0;
  for (const Network::Link& link : network.links)
    fromLeft += link.from.column < 0 ? link.current : 0;
  EXPECT_NEAR(fromLeft, 1, 1e-9);
  EXPECT_LT(solveNetwork(position.board, Colour::Black).resistance, network.resistance);
  EXPECT_EQ(solveNetwork(after("a1 b1 a2", {2, 2}).board, Colour::Black).resistance, 0);
  EXPECT_TRUE(std::isinf(solveNetwork(after("a1 b1 a2", {2, 2}).board, Colour::White).resistance));
}

TEST(Playout, NamesTheWinnerThatSearchFinds) {
  for (Seed seed = 0; seed < 2000; ++seed) {
    Board board({1 + static_cast<int>(seed % 19), 1 + static_cast<int>(seed / 19 % 19)});
    PlayoutBoard playout(board);
    const Colour winner = playout.fill(Colour::Black, 0, RandomSequence(seed));
    for (int k = 0; k < board.size().cells(); ++k)
      board[board.size().cellAt(k)] = playout.at(playout.placeOf(board.size().cellAt(k)));
    ASSERT_EQ(winner, winnerOf(board)) << seed;
  }
}

TEST(Playout, AnswersAnAttackOnABridge) {
  const PlayoutBoard board(after("c2 e5 b4 b3", {5, 5}).board);
  EXPECT_EQ(cellName(board.cellAt(board.bridgeReply(board.placeOf({1, 2}), Colour::Black, 0))),
            "c3");
}

TEST(Opponent, NeverMissesAWinInOneOrTheOnlyBlock) {
  for (const std::uint64_t playouts : {0, 500}) {
    EXPECT_EQ(
        moveName(
            Opponent().choose(after("a1 c1 a2 c2 a3 c3 a4 c4", {5, 5}), false, {playouts}).move),
        "a5");
    EXPECT_EQ(
        moveName(Opponent().choose(after("a1 c1 a2 c2 a3 c3 a4", {5, 5}), false, {playouts}).move),
        "a5");
  }
}

TEST(Opponent, SwapsTheCentreAndNotTheAcuteCorner) {
  for (const std::uint64_t playouts : {0, 20'000}) {
    EXPECT_EQ(Opponent().choose(after("d4", {7, 7}), true, {playouts}).move.kind,
              Move::Kind::SwapPieces)
        << playouts;
    EXPECT_EQ(Opponent().choose(after("a1", {7, 7}), true, {playouts}).move.kind, Move::Kind::Stone)
        << playouts;
  }
}

TEST(Opponent, FinishesAGameThatItHasWon) {
  // White's bridges join the sides, and Black only fills the top row.
  Position position = after("a1 b7 b1 d6 c1 f5 d1 h4 e1", {9, 9});
  EXPECT_EQ(stonesToJoin(position.board, Colour::White), 5);
  for (int move = 0; move < 5; ++move) {
    position.apply({0, Opponent().choose(position, false, {2000}).move});
    position.apply(
        {0, {Move::Kind::Stone, Colour::Black, cellsOf(position.board, Colour::Empty).front()}});
  }
  EXPECT_EQ(winnerOf(position.board), Colour::White);
  EXPECT_GT(stonesToJoin(position.board, Colour::Black), 81);
}

TEST(Opponent, TheSearchBeatsShannonsMachineFromAWeakOpening) {
  Position position = after("a1", {7, 7});
  while (winnerOf(position.board) == Colour::Empty)
    position.apply(
        {0,
         Opponent().choose(position, false, {position.toMove == Colour::White ? 5000U : 0U}).move});
  EXPECT_EQ(winnerOf(position.board), Colour::White);
}

TEST(TreeSearch, KeepsWithinItsMemory) {
  TreeSearch search(Board({9, 9}), Colour::Black, 1, 50'000);
  search.run(5000);
  EXPECT_THAT(search.bytes(), testing::AllOf(testing::Gt(45'000U), testing::Le(50'000U)));
}

}  // namespace
}  // namespace triptych::hex
