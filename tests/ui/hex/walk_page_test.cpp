#include "tests/support/window_test.h"
#include "ui/hex/board_painter.h"

namespace triptych::test {
namespace {

using testing::HasSubstr;

class WalkPage : public WindowTest {
 protected:
  WalkPage() { open("hex/walk"); }

  static ui::Target cell(int column, int row) { return {"cell", 11 * row + column}; }
};

TEST_F(WalkPage, TheWalkWaitsAtAnEmptyCellAndThenGoesOn) {
  clickButton("Clear");
  EXPECT_EQ(headline(), "Waiting at a1");
  click(cell(0, 0));
  EXPECT_EQ(headline(), "Waiting at a2");
  click(cell(0, 1), Qt::RightButton);
  EXPECT_EQ(headline(), "Waiting at b1");
}

TEST_F(WalkPage, AFastDragLeavesNoGapsAndIsOneStepToUndo) {
  clickButton("Clear");
  drag(placeOf(cell(0, 0)), placeOf(cell(0, 10)));
  EXPECT_EQ(headline(), "Black wins");
  EXPECT_EQ(fact("Exit"), "bottom left");
  EXPECT_EQ(fact("Edges walked"), "21");
  EXPECT_EQ(fact("Shortest chain"), "11 cells");
  undo();
  EXPECT_FALSE(stateAt("/board").contains("black"));
}

TEST_F(WalkPage, StonesInTurnAlternateAndFillingKeepsThem) {
  press(Qt::Key_X);
  clickButton("Plays in turn");
  for (const int column : {3, 4, 4}) click(cell(column, 2));
  EXPECT_THAT(notice(), HasSubstr("taken"));
  click(cell(5, 2));
  EXPECT_EQ(notice(), "");
  clickButton("Fill the rest");
  EXPECT_EQ(stateAt("/board/black"), "d3 f3");
  EXPECT_EQ(stateAt("/board/white"), "e3");
  EXPECT_THAT(headline(), HasSubstr("wins"));
}

TEST_F(WalkPage, ErasedCellsCanBeFilledAgain) {
  press(Qt::Key_3);
  click(cell(0, 0));
  EXPECT_EQ(fact("The walk waits at"), "a1");
  press(Qt::Key_F);
  EXPECT_THAT(caption(), HasSubstr("leaves at the"));
}

TEST_F(WalkPage, EachStepSaysWhyTheWalkTurns) {
  press(Qt::Key_2);
  click(cell(0, 0));
  press(Qt::Key_Home);
  EXPECT_THAT(caption(), HasSubstr("a1, is marked ? and is white"));
  EXPECT_THAT(caption(), HasSubstr("bears left"));
  press(Qt::Key_Right);
  EXPECT_THAT(caption(), HasSubstr("bears right"));
  press(Qt::Key_Left);
  EXPECT_THAT(caption(), HasSubstr("a1, is marked ? and is white"));
}

TEST_F(WalkPage, PlayingRunsFromTheStartToTheExit) {
  for (int k = 0; k < 4; ++k) press(Qt::Key_BracketRight);
  press(Qt::Key_Space);
  EXPECT_EQ(headline(), "Where will it leave?");
  settle();
  EXPECT_THAT(headline(), HasSubstr("wins"));
}

TEST_F(WalkPage, EachOverlayChangesThePicture) {
  const QImage plain = canvas().grab().toImage();
  for (const char* overlay : {"All boundaries", "Two regions", "Shortest chain"}) {
    clickButton(overlay);
    EXPECT_NE(canvas().grab().toImage(), plain) << overlay;
    clickButton(overlay);
    EXPECT_EQ(canvas().grab().toImage(), plain) << overlay;
  }
}

TEST_F(WalkPage, TheKeyboardAloneCanColourACell) {
  press(Qt::Key_X);
  press(Qt::Key_Right, Qt::ShiftModifier);
  press(Qt::Key_Right, Qt::ShiftModifier);
  press(Qt::Key_Down, Qt::ShiftModifier);
  press(Qt::Key_Return);
  EXPECT_EQ(stateAt("/board/black"), "g7");
}

TEST_F(WalkPage, TheLargestBoardIsWalkedInTheBackground) {
  type("Size", "2001");
  EXPECT_THAT(notice(), HasSubstr("1 to 2,000"));
  type("Size", "2000");
  press(Qt::Key_N);
  EXPECT_EQ(headline(), "Working…");
  settle();
  EXPECT_THAT(headline(), HasSubstr("wins"));
}

TEST(BoardPainter, PixelsGetTheColourOfTheCellTheyLieIn) {
  constexpr hex::Size kSize{30, 30};
  constexpr double kScale = 0.27;
  const auto colourOf = [](hex::Cell cell) { return QColor(cell.column + 1, cell.row + 1, 7); };
  const QRectF area(600, 200, 400, 400);
  QImage image(108, 108, QImage::Format_RGB32);
  QPainter painter(&image);
  painter.scale(kScale, kScale);
  painter.translate(-area.topLeft());
  ui::BoardPainter(painter, {}, kSize, area, kScale).cells(colourOf);
  int wrong = 0;
  for (int y = 0; y < image.height(); ++y) {
    for (int x = 0; x < image.width(); ++x) {
      const QPointF place = area.topLeft() + QPointF(x + 0.5, y + 0.5) / kScale;
      wrong += image.pixelColor(x, y) == colourOf(ui::cellAt(place)) ? 0 : 1;
    }
  }
  EXPECT_LT(wrong, 10);  // A pixel's centre can lie exactly on an edge.
}

}  // namespace
}  // namespace triptych::test
