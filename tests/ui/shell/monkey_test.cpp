#include "tests/support/monkey.h"

#include <QApplication>
#include <QLineEdit>
#include <QSlider>
#include <QTest>

#include "app/catalogue/catalogue.h"
#include "ui/shell/lecture/lecture_file.h"

// TRIPTYCH_MONKEY_EVENTS and TRIPTYCH_MONKEY_SEED make a longer or a different run.
namespace triptych::test {
namespace {

class Monkey : public MonkeyTest, public testing::WithParamInterface<std::size_t> {
 protected:
  void act() {
    switch (below(12)) {
      case 0:
      case 1:
        QTest::mouseClick(&canvas(), below(4) == 0 ? Qt::RightButton : Qt::LeftButton, {},
                          somewhere());
        break;
      case 2: dragSomewhere(); break;
      case 3: pointAt(somewhere()); break;
      case 4: turnWheel(somewhere(), below(7) - 3); break;
      case 5:
      case 6: clickAControl(); break;
      case 7: pressAPageKey(); break;
      case 8: pressAShellKey(); break;
      case 9: typeSomething(); break;
      case 10: undo(); break;
      default:
        if (below(3) == 0) resizeSomehow();
    }
    pass(0.1);
    QApplication::processEvents();
  }

 private:
  template <class Widget>
  Widget* anyVisible() {
    QList<Widget*> all = window.pageView().findChildren<Widget*>();
    // A label that ends in an ellipsis opens a dialog, which would wait for ever.
    all.removeIf([](Widget* widget) {
      return !widget->isVisible() || widget->accessibleName().endsWith("…");
    });
    return all.isEmpty() ? nullptr : anyOf(all);
  }

  QPoint somewhere() { return {1 + below(canvas().width() - 1), 1 + below(canvas().height() - 1)}; }

  void dragSomewhere() {
    const QPoint from = somewhere();
    drag(from, somewhere() * 1.2);
  }

  void resizeSomehow() {
    const int width = 900 + below(800);
    window.resize(width, 560 + below(500));
  }

  void clickAControl() {
    QWidget* widget = below(8) == 0 ? static_cast<QWidget*>(anyVisible<QSlider>())
                                    : anyVisible<QAbstractButton>();
    if (widget)
      QTest::mouseClick(widget, Qt::LeftButton, {},
                        {1 + below(widget->width() - 1), widget->height() / 2});
  }

  void pressAPageKey() {
    const QKeyCombination key = anyOf(canvas().actions())->shortcut()[0];
    press(key.key(), key.keyboardModifiers());
  }

  void pressAShellKey() {
    static const std::vector<QKeyCombination> kKeys{
        Qt::SHIFT | Qt::Key_Left, Qt::SHIFT | Qt::Key_Down,
        Qt::Key_Return,           Qt::Key_Tab,
        Qt::CTRL | Qt::Key_Y,     Qt::CTRL | Qt::Key_R,
        Qt::CTRL | Qt::Key_0,     Qt::CTRL | Qt::Key_Plus};
    const QKeyCombination key = anyOf(kKeys);
    press(key.key(), key.keyboardModifiers());
  }

  void typeSomething() {
    static const QStringList kTexts{"0",  "1",   "2",   "3",  "4", "5",   "14",
                                    "60", "250", "999", "-1", "x", "2/3", ""};
    if (const auto* box = anyVisible<QLineEdit>()) type(box->accessibleName(), anyOf(kTexts));
  }
};

TEST_P(Monkey, UndoingEverythingRestoresTheFirstState) {
  const std::vector<const ui::Page*> pages = ui::allPages(catalogue());
  const ui::Page& page = *pages[GetParam()];
  SCOPED_TRACE(page.id());
  ui::Workspace& workspace = window.workspace();
  ui::Transition::setWanted(true);
  // A question comes when a game is handed to a board that was painted.
  const DialogRobot robot([](const DialogRobot::Dialog&) { return "Discard the old one"; });
  for (int event = 0; event < events(400); ++event) {
    if (&session().page() != &page) workspace.showPage(page);
    act();
    // Whatever the program would write, it reads back the same and without a warning.
    const ui::Scene now = sceneOf(session());
    const ui::ReadLecture read =
        parseLecture(ui::lectureText({{}, {std::make_shared<ui::Scene>(now)}}), catalogue());
    ASSERT_THAT(read.warnings, testing::IsEmpty());
    ASSERT_EQ(read.lecture[0].state.text(), now.state.text());
  }
  EXPECT_TRUE(workspace.nextUndo() || workspace.nextRedo()) << "the monkey edited nothing";
  canvas().setFocus();
  while (workspace.nextUndo()) workspace.history().undo();
  for (const ui::Page* other : pages)
    EXPECT_EQ(workspace.bench().stateOf(*other), other->openingState());
}

INSTANTIATE_TEST_SUITE_P(EveryPage, Monkey,
                         testing::Range<std::size_t>(0, ui::allPages(catalogue()).size()));

}  // namespace
}  // namespace triptych::test
