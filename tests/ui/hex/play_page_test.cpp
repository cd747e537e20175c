#include <gmock/gmock.h>

#include <QClipboard>
#include <QStringEncoder>
#include <QTest>

#include "tests/support/input_errors.h"
#include "tests/support/window_test.h"
#include "ui/hex/play/record_text.h"

namespace triptych::test {
namespace {

using testing::HasSubstr;

class PlayPage : public WindowTest {
 protected:
  PlayPage() { open("hex/play"); }
  std::size_t nodes() { return stateAt("/record/nodes").size(); }
  void paste(const QString& text) {
    QApplication::clipboard()->setText(text);
    press(Qt::Key_V, Qt::ControlModifier);
  }
};

TEST_F(PlayPage, TheComputerRepliesButNotAfterAnUndo) {
  type("Move", "G4");
  ASSERT_TRUE(eventually([&] { return nodes() == 7; }));
  undo();
  settle();
  QTest::qWait(400);
  EXPECT_EQ(nodes(), 6U);
  clickButton("Move now");
  EXPECT_EQ(nodes(), 7U);
  clickButton("Take back");
  EXPECT_EQ(nodes(), 5U);
  type("Move", "e5");
  EXPECT_THAT(notice(), HasSubstr("already black"));
}

TEST_F(PlayPage, TwoComputersFinishAGame) {
  for (int k = 0; k < 6; ++k) press(Qt::Key_Minus);
  clickButton("Shannon");
  clickButton("Black");
  EXPECT_TRUE(eventually([&] { return headline() == "Black wins"; }));
}

TEST_F(PlayPage, AnotherMoveMakesAVariationAndTheSwapIsAnOption) {
  clickButton("White");
  press(Qt::Key_Home);
  click({"cell", 1});
  EXPECT_FALSE(control("Swap")->isEnabled());
  press(Qt::Key_A);
  clickButton("Swap");
  press(Qt::Key_Y);
  EXPECT_EQ(QApplication::clipboard()->text(), "https://hexworld.org/board/#9c1,b1:s");
  press(Qt::Key_V);
  EXPECT_EQ(fact("Last move"), "e5");
  clickButton("Resign");
  EXPECT_EQ(headline(), "Black wins");
}

TEST_F(PlayPage, APositionSetUpOnTheDiamondIsCarriedToTheWalk) {
  press(Qt::Key_D);
  clickButton("Set up");
  click({"cell", 0}, Qt::RightButton);
  press(Qt::Key_K);
  EXPECT_EQ(fact("Shannon's move").size(), 2U);
  press(Qt::Key_F);
  EXPECT_EQ(stateAt("/board/white"), "a1 d7 e8");
}

TEST_F(PlayPage, APastedRecordOpensAndABadOneChangesNothing) {
  open("hats/diagram");
  paste("(;GM[11]SZ[30]PB[<b>x</b>];B[ad30]C[<i>so</i>])");
  EXPECT_EQ(fact("Black"), "<b>x</b>");
  EXPECT_EQ(caption(), "<i>so</i>");
  const ui::Json before = session().state();
  EXPECT_THAT(answerBox("OK", [&] { paste("(;B[a1];W[a1])"); }),
              HasSubstr("column 8: the cell a1 is already black"));
  EXPECT_EQ(session().state(), before);
}

TEST_F(PlayPage, MovesCanBeTypedOneAfterAnother) {
  clickButton("White");
  press(Qt::Key_G);
  for (const char* cell : {"b3", "d4"}) {
    QTest::keyClicks(window.focusWidget(), cell);
    QTest::keyClick(window.focusWidget(), Qt::Key_Return);
    settle();
  }
  EXPECT_EQ(fact("Last move"), "d4");
}

TEST_F(PlayPage, ClosingAsksAboutAGameThatIsInNoFileAndNoScene) {
  paste("(;GM[11]SZ[5];B[a1])");
  EXPECT_TRUE(window.files().mayLeavePages());
  click({"cell", 3});
  EXPECT_THAT(answerBox("Cancel", [&] { EXPECT_FALSE(window.close()); }),
              HasSubstr("The game has changes"));
  window.director().addScene();
  EXPECT_TRUE(window.files().mayLeavePages());
}

TEST(RecordText, IsDecodedAsItSaysOrReported) {
  EXPECT_EQ(ui::decodeRecord("(;CA[ISO-8859-1]PB[Ren\xe9])").text, "(;CA[ISO-8859-1]PB[René])");
  EXPECT_EQ(ui::decodeRecord(QStringEncoder(QStringConverter::Utf16BE,
                                            QStringConverter::Flag::WriteBom)(u"(;PB[é])"))
                .text,
            "(;PB[é])");
  EXPECT_FALSE(ui::decodeRecord("(;PB[Ren\xe9])").warning.isEmpty());
  EXPECT_THAT(refusal([] { ui::decodeRecord("(;CA[UTF-8]PB[Ren\xe9])"); }),
              HasSubstr("not valid UTF-8"));
  EXPECT_THAT(refusal([] { ui::decodeRecord("(;CA[runes]PB[\xe9])"); }), HasSubstr("not known"));
}

}  // namespace
}  // namespace triptych::test
