// Clicks, drags, types and presses shortcuts anywhere in a window that has a lecture open. That
// reaches the editor, the ink, the tasks and presenting. TRIPTYCH_MONKEY_EVENTS and
// TRIPTYCH_MONKEY_SEED make a longer or a different run.

#include <QApplication>
#include <QMenuBar>
#include <QTest>

#include "app/catalogue/catalogue.h"
#include "tests/support/monkey.h"
#include "ui/kit/files.h"
#include "ui/shell/files/file_kinds.h"
#include "ui/shell/lecture/lecture_file.h"

namespace triptych::test {
namespace {

class LectureMonkey : public MonkeyTest, public testing::WithParamInterface<const char*> {
 protected:
  LectureMonkey() {
    for (const QAction* menu : window.menuBar()->actions())
      if (!QStringList{"&File", "&View", "&Help"}.contains(menu->text()))
        for (const QAction* item : menu->menu()->actions())
          if (!item->shortcut().isEmpty()) shortcuts_.push_back(item->shortcut()[0]);
    // A button's menu waits until it is closed.
    QObject::connect(&popups_, &QTimer::timeout, [] {
      if (QWidget* popup = QApplication::activePopupWidget()) popup->close();
    });
    popups_.start(1);
  }

  void act() {
    switch (below(10)) {
      case 0:
      case 1:
      case 2: QTest::mouseClick(window.windowHandle(), Qt::LeftButton, {}, somewhere()); break;
      case 3:
      case 4: stroke(); break;
      case 5: typeSomething(); break;
      case 6:
        press(anyOf(std::array{Qt::Key_Return, Qt::Key_Tab, Qt::Key_Escape, Qt::Key_Backspace}));
        break;
      default: {
        const QKeyCombination key = anyOf(shortcuts_);
        press(key.key(), key.keyboardModifiers());
      }
    }
    pass(0.1);
    QApplication::processEvents();
  }

 private:
  QPoint somewhere() {
    const int top = window.menuBar()->isVisible() ? window.menuBar()->height() : 0;
    const int x = 1 + below(window.width() - 1);
    return {x, top + 1 + below(window.height() - top - 1)};
  }

  void stroke() {
    QWindow* const surface = window.windowHandle();
    QTest::mousePress(surface, Qt::LeftButton, {}, somewhere());
    QTest::mouseMove(surface, somewhere());
    QTest::mouseRelease(surface, Qt::LeftButton, {}, somewhere());
  }

  void typeSomething() {
    static const std::array kTexts{"2",        "62/5",    "-1",          "b3",   "$x^2$",
                                   "$\\frac{", "**so** ", "{{players}}", "<b>&", "# "};
    for (const char character : std::string_view(anyOf(kTexts)))
      QTest::keyClick(window.windowHandle(), character);
  }

  std::vector<QKeyCombination> shortcuts_;
  QTimer popups_;
};

TEST_P(LectureMonkey, TheLectureAlwaysReadsBackAndUndoingEverythingRestoresIt) {
  const QString file = path("mine.triptych");
  ui::writeFile(file, ui::readBytes(ui::builtInLecture(GetParam())));
  window.files().open(file);
  ui::Workspace& workspace = window.workspace();
  const ui::Document& document = workspace.document();
  const QByteArray original = ui::lectureText(document.lecture());
  const DialogRobot robot([](const DialogRobot::Dialog&) { return QString(); });
  QByteArray checked = original;
  int changes = 0;
  for (int event = 0; event < events(300); ++event) {
    act();
    const QByteArray text = ui::lectureText(document.lecture());
    if (text == std::exchange(checked, text)) continue;
    ++changes;
    ASSERT_EQ(ui::lectureText(parseLecture(text, catalogue()).lecture), text) << "event " << event;
  }
  EXPECT_GT(changes, 0);
  // Little can be undone in front of a class. Escape closes one thing at a time.
  for (int left = 9; left > 0; --left) press(Qt::Key_Escape);
  ASSERT_FALSE(workspace.isPresenting());
  while (workspace.nextUndo()) workspace.history().undo();
  EXPECT_EQ(ui::lectureText(document.lecture()).toStdString(), original.toStdString());
}

INSTANTIATE_TEST_SUITE_P(BuiltIn, LectureMonkey,
                         testing::Values("tour", "hats-puzzles", "hex-puzzles",
                                         "three-player-puzzles"));

}  // namespace
}  // namespace triptych::test
