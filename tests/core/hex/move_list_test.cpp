#include "core/hex/records/move_list.h"

#include <gmock/gmock.h>

#include "core/hex/board/notation.h"
#include "tests/support/input_errors.h"

namespace triptych::hex {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Position playMoveList(std::string_view text, Size size) {
  return readMoveList(text, size).finalPosition();
}

std::string refusalOf(const char* moves, Size size = {5, 5}) {
  return test::refusal([&] { playMoveList(moves, size); });
}

TEST(HexNotation, ColumnsRunOnPastZWithoutSkippingI) {
  EXPECT_EQ(cellName({8, 0}), "i1");
  EXPECT_EQ(cellName({26, 9}), "aa10");
  for (int column = 0; column < kLargestBoard; ++column)
    ASSERT_EQ(parseCell(cellName({column, 3}), {kLargestBoard, 4}), (Cell{column, 3}));
}

TEST(HexNotation, SizesAreColumnsThenRows) {
  EXPECT_EQ(parseSize("6x5", 63), (Size{6, 5}));
  EXPECT_EQ(parseSize("63", 63), (Size{63, 63}));
  EXPECT_THAT(test::refusal([] { parseSize("64", 63); }), HasSubstr("1 to 63"));
}

TEST(HexMoveList, EverySpellingGivesTheSamePosition) {
  for (const char* moves :
       {"a4 c3 b1", "A4C3B1", "1.a4 2.c3 3.b1", "1. a4 c3\n2. b1", "a4, c3, b1", "1.a42.c33.b1"}) {
    const Position position = playMoveList(moves, {5, 5});
    EXPECT_THAT(cellsOf(position.board, Colour::Black), ElementsAre(Cell{1, 0}, Cell{0, 3}));
    EXPECT_THAT(cellsOf(position.board, Colour::White), ElementsAre(Cell{2, 2}));
    EXPECT_EQ(position.toMove, Colour::White);
  }
}

TEST(HexMoveList, TheNumbersDecideTheOrder) {
  const Position meant = playMoveList("a1 b2 c3 d4 e5", {5, 5});
  for (const char* moves : {"1. a1   4. d4\n2. b2   5. e5\n3. c3", "1) a1 b2\t3) e5\r\n2) c3 d4",
                            "5.e5 4.d4 3.c3 2.b2 1.a1", "1. a1 b2 3. c3 d4 5. e5"})
    EXPECT_EQ(playMoveList(moves, {5, 5}), meant) << moves;
  EXPECT_THAT(refusalOf("1. a1 3. c3"), HasSubstr("move 2: it is numbered 3"));
  EXPECT_THAT(refusalOf("2. b2 3. c3"), HasSubstr("move 1: it is numbered 2"));
  EXPECT_THAT(refusalOf("1. a1 2. b2 1. c3"), HasSubstr("two moves have the number 1"));
}

TEST(HexMoveList, SwapMirrorsTheStoneAndBlackMovesNext) {
  const Position position = playMoveList("a4SWAPa4", {5, 5});
  EXPECT_THAT(cellsOf(position.board, Colour::White), ElementsAre(Cell{3, 0}));
  EXPECT_THAT(cellsOf(position.board, Colour::Black), ElementsAre(Cell{0, 3}));
}

TEST(HexMoveList, SwappingSidesAndPassingLeaveTheBoard) {
  EXPECT_EQ(playMoveList("a4 swap-sides", {5, 5}).toMove, Colour::White);
  EXPECT_EQ(playMoveList("a4 pass", {5, 5}).toMove, Colour::Black);
  EXPECT_EQ(playMoveList("a4 swap-sides pass", {5, 5}).board, playMoveList("a4", {5, 5}).board);
}

TEST(HexMoveList, ErrorsGiveTheMoveAndTheCause) {
  EXPECT_THAT(refusalOf("a1 f2"), HasSubstr("move 2: \"f2\" is off the board"));
  EXPECT_THAT(refusalOf("a0"), HasSubstr("off the board"));
  EXPECT_THAT(refusalOf("a99999999999999"), HasSubstr("off the board"));
  EXPECT_THAT(refusalOf("a1 b1 a1"), HasSubstr("move 3: the cell a1 is already black"));
  EXPECT_THAT(refusalOf("a1 hello"), HasSubstr("move 2: \"hello\" is not a cell"));
  EXPECT_THAT(refusalOf("a1 b1 swap"), HasSubstr("first stone"));
  EXPECT_THAT(refusalOf("a1 swap", {6, 5}), HasSubstr("not square"));
  EXPECT_THAT(refusalOf("a1 resign b1"), HasSubstr("resigned"));
}

}  // namespace
}  // namespace triptych::hex
