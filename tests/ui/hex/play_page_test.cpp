#include <gmock/gmock.h>

#include <QClipboard>
#include <QStringEncoder>
#include <QTest>

#include <set>

#include "core/hex/records/record.h"
#include "tests/support/cases.h"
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
  pass(1);
  EXPECT_EQ(nodes(), 6U);
  clickButton("Computer, move now");
  EXPECT_EQ(nodes(), 7U);
  clickButton("Take back");
  EXPECT_EQ(nodes(), 5U);
  type("Move", "e5");
  EXPECT_THAT(notice(), HasSubstr("already black"));
}

TEST_F(PlayPage, TwoComputersFinishAGame) {
  press(Qt::Key_Minus);
  EXPECT_EQ(nodes(), 5U);
  clickButton("Play again");
  for (int k = 0; k < 6; ++k) press(Qt::Key_Minus);
  choose("Level", "Shannon");
  choose("Who plays", "itself");
  EXPECT_TRUE(eventually([&] { return headline() == "Black wins"; }));
}

TEST_F(PlayPage, AnotherMoveMakesAVariationAndTheSwapIsAnOption) {
  choose("Who plays", "Two people");
  press(Qt::Key_Home);
  click({"cell", 1});
  EXPECT_THROW(control("Swap"), std::logic_error);
  press(Qt::Key_A, Qt::ControlModifier | Qt::ShiftModifier);
  clickButton("Swap");
  press(Qt::Key_Y);
  EXPECT_EQ(QApplication::clipboard()->text(), "https://hexworld.org/board/#9c1,b1:s");
  press(Qt::Key_V);
  EXPECT_EQ(fact("Last move"), "e5");
  clickButton("Resign");
  EXPECT_EQ(headline(), "Black wins");
}

TEST_F(PlayPage, APositionSetUpOnTheDiamondIsCarriedToTheWalk) {
  press(Qt::Key_D, Qt::ControlModifier | Qt::ShiftModifier);
  clickButton("Set up");
  click({"cell", 0}, Qt::RightButton);
  press(Qt::Key_K, Qt::ControlModifier | Qt::ShiftModifier);
  EXPECT_EQ(fact("Strongest current").size(), 2U);
  press(Qt::Key_F, Qt::ControlModifier | Qt::ShiftModifier);
  EXPECT_EQ(stateAt("/board/white"), "a1 d7 e8");
}

TEST_F(PlayPage, APastedRecordOpensAndABadOneChangesNothing) {
  open("hats/diagram");
  paste("(;GM[11]SZ[30]PB[<b>x</b>];B[ad30]C[<i>so</i>])");
  EXPECT_EQ(fact("Black"), "<b>x</b>");
  EXPECT_EQ(caption(), "<i>so</i>");
  const Json before = session().state();
  EXPECT_THAT(replying({"OK"}, [&] { paste("(;B[a1];W[a1])"); }),
              HasSubstr("column 8: the cell a1 is already black"));
  EXPECT_EQ(session().state(), before);
}

TEST_F(PlayPage, TheNameOfAnyCellCanBeTypedOverTheBoard) {
  paste("(;GM[11]SZ[19])");
  const ui::View view = session().view();
  for (char column = 'a'; column <= 's'; ++column) {
    const std::string name = column + std::to_string(column - 'a' + 1);
    for (const char key : name)
      QTest::keyClick(window.windowHandle(), key,
                      column % 2 == 0 && key == column ? Qt::ShiftModifier : Qt::NoModifier);
    press(Qt::Key_Return);
    ASSERT_EQ(fact("Last move"), name);
  }
  EXPECT_EQ(session().view(), view);
  EXPECT_EQ(window.workspace().document().lecture().size(), 0);
}

TEST_F(PlayPage, ALetterWithNoDigitAfterItIsStillTheWindowsShortcut) {
  press(Qt::Key_H);
  EXPECT_TRUE(eventually([this] { return session().view().answersHidden; }));
  press(Qt::Key_H);
  press(Qt::Key_Left);
  EXPECT_FALSE(session().view().answersHidden);
  EXPECT_EQ(fact("Last move"), "f6");
}

TEST_F(PlayPage, ARecordsNamesResultAndFirstPositionAreShown) {
  window.files().open(caseFile("swap-sides-names.sgf"));
  EXPECT_EQ(headline(), "White wins");
  EXPECT_EQ(fact("White"), "Alpha");
  window.files().open(caseFile("initial-position.sgf"));
  EXPECT_EQ(fact("Last move"), "b2");
  window.files().open(caseFile("result-and-markup.sgf"));
  EXPECT_EQ(headline(), "Black won by resignation");
  click({"cell", 0});
  EXPECT_EQ(headline(), "Black to move");
}

TEST_F(PlayPage, AReviewLeadsToEachMistakeAndLetsItBeRetried) {
  paste("(;GM[11]SZ[3];B[a1];W[c3];B[b2])");
  clickButton("Review");
  settle();
  clickButton("Next mistake");
  EXPECT_THAT(caption(), HasSubstr("threw away a win with a1"));
  EXPECT_EQ(headline(), "White can force a win");
  clickButton("Next mistake");
  EXPECT_THAT(caption(), HasSubstr("threw away a win with c3. The move b2"));
  clickButton("Retry");
  EXPECT_EQ(fact("Last move"), "a1");
  type("Move", "b2");
  // The computer answers, and the game that was reviewed stays beside the new line.
  EXPECT_TRUE(eventually([&] { return nodes() == 6; }));
}

TEST_F(PlayPage, EachKindOfMarkIsDrawn) {
  std::set<QByteArray> pictures;
  for (const QString mark : {"", "LB[b2:A]", "LB[b2:B]", "CR[b2]", "TR[b2]", "SQ[b2]", "MA[b2]"}) {
    paste("(;GM[11]SZ[3];B[a1]" + mark + ')');
    pictures.insert(
        ui::Picture(session().figure(), session().view()).encode(ui::Picture::Format::Png, {}));
  }
  EXPECT_EQ(pictures.size(), 7U);
}

TEST(RecordText, SavingAGameLeavesTheOtherBytesAloneInAnyEncoding) {
  const hex::Game game = hex::Record("(;SZ[3];B[b2]C[plain])", {}).game(0);
  const auto utf16 = [](const QString& text) {
    return QByteArray(QStringEncoder(QStringConverter::Utf16LE)(text));
  };
  struct Collection {
    QByteArray before;
    QByteArray old;
    QByteArray after;
  };
  for (const auto& [before, old, after] : std::initializer_list<Collection>{
           {"Club night\r\n(;SZ[5];W[ab])\r\n", "(;SZ[5];W[cc])", "\r\n(;B[zz9]) thanks"},
           {"\xEF\xBB\xBF(;PB[é])", "(;B[a1])", "(;PB[ü])"},
           {"(;PB[Ren\xe9])", "(;B[a1])", ""},
           {"(;CA[Shift_JIS]C[\x8f\\])", "(;CA[Shift_JIS])", "\n"},
           {"(;CA[UTF-8]PB[é])", "(;CA[latin1]PB[\xe9])", "(;CA[latin1]PW[\xe8])\n"},
           {"\xFF\xFE" + utf16("(;PB[é])"), utf16("(;B[a1])"), utf16("(;PB[ü])")}}) {
    const QByteArray saved = ui::recordWithGame(before + old + after, 1, game).bytes;
    EXPECT_TRUE(saved.startsWith(before) && saved.endsWith(after)) << saved.toStdString();
    EXPECT_EQ(hex::Record(ui::decodeRecord(saved).text, {}).game(1), game);
  }
  const hex::Game greek = hex::Record("(;SZ[3]C[χ])", {}).game(0);
  EXPECT_THAT(refusal([&] { ui::recordWithGame("(;PB[Ren\xe9])(;B[a1])", 1, greek); }),
              HasSubstr("cannot hold"));
}

TEST(RecordText, IsDecodedAsItSaysOrReported) {
  EXPECT_EQ(ui::decodeRecord("(;CA[ISO-8859-1]PB[Ren\xe9])").text, "(;CA[ISO-8859-1]PB[René])");
  EXPECT_EQ(ui::decodeRecord(QStringEncoder(QStringConverter::Utf16BE,
                                            QStringConverter::Flag::WriteBom)(u"(;PB[é])"))
                .text,
            "(;PB[é])");
  EXPECT_EQ(ui::decodeRecord("(;CA[cp949]C[\xc7\xd1])").text, "(;CA[cp949]C[한])");
  EXPECT_EQ(ui::decodeRecord("(;C[caf\xe9\\: ok])").text, "(;C[café\\: ok])");
#ifndef Q_OS_WIN  // Windows reads GB2312 as the larger GBK, which has this character.
  EXPECT_THAT(refusal([] { ui::decodeRecord("(;CA[GB2312]C[\x81\\];B[a1]C[x])"); }),
              HasSubstr("not valid"));
#endif
  EXPECT_FALSE(ui::decodeRecord("(;PB[Ren\xe9])").warning.isEmpty());
  EXPECT_THAT(refusal([] { ui::decodeRecord("(;CA[UTF-8]PB[Ren\xe9])"); }),
              HasSubstr("not valid UTF-8"));
  EXPECT_THAT(refusal([] { ui::decodeRecord("(;CA[runes]PB[\xe9])"); }), HasSubstr("not known"));
}

}  // namespace
}  // namespace triptych::test
