#include <gmock/gmock.h>
#include <hwy/highway.h>
#include <nlohmann/json.hpp>

#include <fstream>

#include "core/common/json.h"
#include "core/hex/board/chains.h"
#include "core/hex/net/net_search.h"
#include "core/hex/play/review.h"
#include "core/hex/records/move_list.h"
#include "tests/support/input_errors.h"

namespace triptych::hex {
namespace {

NetBoard after(const std::string& moves, Size size) {
  const Position position = readMoveList(moves, size).finalPosition();
  return {position.board, position.toMove};
}

TEST(NetBoard, SeesAChainJustWhenTheSearchForOneDoes) {
  for (Seed seed = 0; seed < 200; ++seed) {
    const RandomSequence random(seed);
    Board plain({1 + random.below(19, 0), 1 + random.below(19, 1)});
    NetBoard board(plain, Colour::Black);
    for (std::uint64_t move = 2; board.winner() == Colour::Empty; ++move) {
      const std::vector<Cell> empty = cellsOf(plain, Colour::Empty);
      const Cell cell = empty[random.below(static_cast<int>(empty.size()), move)];
      const bool finishes = std::ranges::count(board.finishingCells(board.toMove()), cell) > 0;
      plain[cell] = board.toMove();
      board.play(cell);
      ASSERT_EQ(board.winner(), winnerOf(plain)) << seed;
      ASSERT_EQ(finishes, board.winner() != Colour::Empty) << seed;
    }
    EXPECT_EQ(board.hash(), NetBoard(plain, board.toMove()).hash());
  }
}

// The trainer writes this file together with the weights.
TEST(Net, GivesTheTrainersOutputs) {
  const Json samples = Json::parse(std::ifstream(TRIPTYCH_SOURCE "/tests/data/net-outputs.json"));
  ASSERT_FALSE(samples.empty());
  for (const Json& sample : samples) {
    const NetBoard board = after(sample["moves"].get<std::string>(),
                                 {sample["columns"].get<int>(), sample["rows"].get<int>()});
    const NetGuess guess = Net::learned().guess(board, false);
    EXPECT_NEAR(guess.odds, sample["odds"].get<float>(), 0.06);
    for (int index = 0; index < board.size().cells(); ++index) {
      if (board.at(board.size().cellAt(index)) != PlaceMark::Empty) continue;
      EXPECT_NEAR(guess.scores.values()[index], sample["scores"][index].get<float>(), 0.1);
    }
  }
}

TEST(Net, GivesTheSameBitsWithEverySetOfInstructions) {
  const NetBoard board = after("a3 d8 h7 h8 c5", {11, 9});
  const NetGuess usual = Net::learned().guess(board, true);
  for (const auto target : hwy::SupportedAndGeneratedTargets()) {
    hwy::SetSupportedTargetsForTest(target);
    const NetGuess guess = Net::learned().guess(board, true);
    EXPECT_EQ(guess.odds, usual.odds) << hwy::TargetName(target);
    EXPECT_EQ(guess.scores, usual.scores) << hwy::TargetName(target);
  }
  hwy::SetSupportedTargetsForTest(0);
}

TEST(Net, SeesTheSameGameWhenItIsMirroredOrTurned) {
  const NetGuess plain = Net::learned().guess(after("b1 c4", {5, 4}), false);
  Board swapped({4, 5});
  swapped[{0, 1}] = Colour::White;
  swapped[{3, 2}] = Colour::Black;
  const NetGuess mirror = Net::learned().guess({swapped, Colour::White}, false);
  const NetGuess turned = Net::learned().guess(after("d4 c1", {5, 4}), true);
  EXPECT_EQ(mirror.odds, plain.odds);
  EXPECT_EQ(turned.odds, plain.odds);
  EXPECT_EQ((mirror.scores[{1, 3}]), (plain.scores[{3, 1}]));
  EXPECT_EQ((turned.scores[{1, 2}]), (plain.scores[{3, 1}]));
}

TEST(Net, RefusesWeightsThatAreCutShort) {
  EXPECT_THAT(test::refusal([] { const Net net(std::string_view("\1\0\0", 3)); }),
              testing::HasSubstr("cut short"));
}

TEST(NetSearch, StopsGrowingAtItsLimitAndStillHasAMove) {
  NetSearch search(Net::learned(), after("e5", {9, 9}), 50'000);
  for (int visit = 0; visit < 1000; ++visit) search.visit();
  EXPECT_LT(search.visits(), 500);
  EXPECT_NE(search.bestMove(), (Cell{4, 4}));
}

bool always() {
  return true;
}

TEST(Review, MarksJustTheMovesThatTurnAWinIntoALoss) {
  for (Seed seed = 0; seed < 20; ++seed) {
    const RandomSequence random(seed);
    Game game{{5, 5}};
    int node = 0;
    while (game.winnerAt(node) == Colour::Empty) {
      const Position position = game.positionAt(node);
      const std::vector<Cell> empty = cellsOf(position.board, Colour::Empty);
      node = game.play(node, {Move::Kind::Stone, position.toMove,
                              empty[random.below(static_cast<int>(empty.size()), node)]});
    }
    Review review(game, game.lineTo(node));
    review.search(4, always);
    review.solve(100'000, always);
    const auto winnerAt = [](const Position& position) {
      return Solver::make({5, 5})->solve(position)->winner;
    };
    for (int move = 1; move <= node; ++move) {
      Position before = game.positionAt(move - 1);
      const Colour mover = before.toMove;
      const bool isMistake = winnerAt(before) == mover && winnerAt(game.positionAt(move)) != mover;
      ASSERT_EQ(review.faultOf(move), isMistake ? Review::Fault::Proved : Review::Fault::None)
          << seed;
      before.apply({0, {Move::Kind::Stone, mover, *review.after(move - 1).best}});
      EXPECT_TRUE(!isMistake || winnerAt(before) == mover) << seed;
    }
  }
}

TEST(Review, KeepsWhatItKnewOfTheMovesThatStay) {
  const Game game = readMoveList("a1 c3 b2", {5, 5});
  Review first(game, game.lineTo(3));
  first.search(4, always);
  const Game other = readMoveList("a1 c3 d2", {5, 5});
  const Review second(other, other.lineTo(3), &first);
  EXPECT_EQ(second.after(2).chance(), first.after(2).chance());
  EXPECT_EQ(second.after(3).searched, 0);
}

}  // namespace
}  // namespace triptych::hex
