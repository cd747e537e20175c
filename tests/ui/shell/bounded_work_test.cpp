#include <QDir>

#include "app/catalogue/catalogue.h"
#include "core/hex/board/notation.h"
#include "tests/support/window_test.h"
#include "ui/kit/files.h"
#include "ui/shell/lecture/lecture_file.h"

namespace triptych::test {
namespace {

using namespace ui;

// 199 lines of 100 moves, just under the window's limit.
QByteArray largeGame() {
  std::string text = "(;GM[11]SZ[19]";
  for (int line = 0; line < 199; ++line) {
    text += '(';
    for (int move = 0; move < 100; ++move)
      text += std::string(move % 2 == 0 ? ";B[" : ";W[") +
              hex::cellName(hex::Size{19, 19}.cellAt((line + 7 * move) % 361)) + ']';
    text += ')';
  }
  return QByteArray::fromStdString(text + ')');
}

class LargeGame : public WindowTest {
 protected:
  LargeGame() {
    writeFile(path("large.sgf"), largeGame());
    window.files().open(path("large.sgf"));
  }
  History& history() { return window.workspace().history(); }
};

TEST_F(LargeGame, MovingAboutInItIsNotAnEdit) {
  const std::size_t before = history().bytes();
  const Json firstLine = stateAt("/record/end");
  for (int k = 0; k < 5; ++k) press(Qt::Key_V);
  EXPECT_NE(stateAt("/record/end"), firstLine);
  EXPECT_EQ(history().bytes(), before);
  EXPECT_EQ(history().nextUndo()->text, "Open");
  EXPECT_FALSE(window.isWindowModified());
}

TEST_F(LargeGame, AMoveCostsUndoATenthOfTheGameAtMost) {
  const std::size_t whole = session().state().dump().size();
  const std::size_t before = history().bytes();
  press(Qt::Key_Home);
  click({"cell", 360});
  ASSERT_EQ(stateAt("/record/nodes").size(), 19'902U);
  EXPECT_LT(history().bytes() - before, whole / 10);
}

TEST_F(LargeGame, FiftyScenesOfItAreRecoveredAndSaved) {
  for (int k = 0; k < 50; ++k) window.director().addScene();
  const Lecture lecture = window.workspace().document().lecture();
  crashAndStartAgain();
  EXPECT_LT(QDir(path("kept/recovery")).entryInfoList({"*.json"}).at(0).size(), 2'000'000);
  replying({"Recover it"}, [this] { window.greet(false); });
  EXPECT_TRUE(window.workspace().document().lecture() == lecture);
  EXPECT_LT(lectureText(lecture).size(), kLargestFile);
}

using Recovering = WindowTest;

TEST_F(Recovering, ALectureTooLargeToSaveIsRefusedThereAndStillRecovered) {
  window.director().addScene();
  window.workspace().document().change(
      "Notes", [](Scene& scene) { scene.unread = Json{{"long", std::string(kLargestFile, 'x')}}; });
  EXPECT_THAT(replying({path("l.triptych"), "OK"}, [this] { window.files().save(); }),
              testing::HasSubstr("would not open again"));
  crashAndStartAgain();
  replying({"Recover it"}, [this] { window.greet(false); });
  EXPECT_GT(window.workspace().document().lecture()[0].unread.text().size(), kLargestFile);
}

struct Weight {
  int value = 0;

  bool operator==(const Weight&) const = default;
  friend std::size_t bytesBetween(const Weight&, const Weight&) { return 1'000'000; }
};

TEST(History, ForgetsTheOldestChangesToStayWithinItsLimit) {
  History history(10'500'000);
  Weight now;
  for (; now.value < 100; ++now.value)
    history.record<Weight>({"Add", Owner::Bench}, now, {now.value + 1},
                           [&](const Weight& then) { now = then; });
  EXPECT_LE(history.bytes(), 10'500'000U);
  while (history.nextUndo()) history.undo();
  EXPECT_EQ(now.value, 90);
  while (history.nextRedo()) history.redo();
  EXPECT_EQ(now.value, 100);
}

TEST(KeptFile, IsWrittenOnAnotherThread) {
  const QTemporaryDir folder;
  std::thread::id writer = std::this_thread::get_id();
  KeptFile file(folder.path(), [&] {
    return [&] {
      writer = std::this_thread::get_id();
      return QByteArray("{}");
    };
  });
  file.noteChange();
  ASSERT_TRUE(eventually([&] { return file.isSettled(); }));
  EXPECT_NE(writer, std::this_thread::get_id());
}

}  // namespace
}  // namespace triptych::test
