#include <QApplication>
#include <QClipboard>
#include <QMimeData>
#include <QTest>

#include <set>

#include "app/catalogue/catalogue.h"
#include "tests/support/window_test.h"

namespace triptych::test {
namespace {

using Shell = WindowTest;

TEST_F(Shell, SwitchingPagesKeepsTheStateAndTheView) {
  press(Qt::Key_Minus);
  press(Qt::Key_Right);
  turnWheel({300, 200}, 3);
  settle();
  const QImage before = canvas().grab().toImage();
  clickButton("The forced walk");
  EXPECT_EQ(session().page().id(), "hex/walk");
  clickButton("Edge diagram");
  settle();
  EXPECT_EQ(canvas().grab().toImage(), before);
}

TEST_F(Shell, UndoReturnsToThePageOfTheEditAndRedoRepeatsIt) {
  press(Qt::Key_Plus);
  open("hex/walk");
  undo();
  EXPECT_EQ(stateAt("/strategy/players"), 6);
  press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
  EXPECT_EQ(stateAt("/strategy/players"), 7);
}

TEST_F(Shell, ResetAndAChangeOfSizeCanBeUndone) {
  open("hex/walk");
  press(Qt::Key_X);
  click({"cell", 120});
  const Json painted = session().state();
  type("Size", "3");
  press(Qt::Key_R, Qt::ControlModifier);
  EXPECT_EQ(session().state(), session().page().initialState());
  undo();
  undo();
  EXPECT_EQ(session().state(), painted);
}

TEST_F(Shell, ZoomingIsNotAnEditAndFitUndoesIt) {
  const QPoint fitted = placeOf({"player", 0});
  turnWheel({400, 200}, 4);
  drag({5, 5}, {60, 40});
  EXPECT_NE(placeOf({"player", 0}), fitted);
  EXPECT_EQ(window.workspace().nextUndo(), nullptr);
  press(Qt::Key_0, Qt::ControlModifier);
  EXPECT_EQ(placeOf({"player", 0}), fitted);
}

TEST_F(Shell, ACopiedFigureIsOnWhiteEvenInTheDarkTheme) {
  press(Qt::Key_D, Qt::ControlModifier);
  EXPECT_LT(canvas().grab().toImage().pixelColor(1, 1).lightness(), 60);
  press(Qt::Key_C, Qt::ControlModifier);
  EXPECT_EQ(QApplication::clipboard()->image().pixelColor(0, 0), QColor(Qt::white));
  EXPECT_TRUE(QApplication::clipboard()->mimeData()->hasFormat("image/svg+xml"));
  press(Qt::Key_D, Qt::ControlModifier);
}

TEST_F(Shell, SpacePressesAButtonThatWasTabbedTo) {
  open("hex/walk");
  control("Random")->setFocus(Qt::TabFocusReason);
  const Json before = session().state();
  press(Qt::Key_Space);
  EXPECT_NE(session().state(), before);
  EXPECT_FALSE(session().playback().isPlaying());
}

TEST_F(Shell, RefusedTextStaysToBeCorrectedUntilEscape) {
  open("hex/fixed-point");
  const auto* box = qobject_cast<QLineEdit*>(control("New x"));
  const QString standing = box->text();
  type("New x", "2x+");
  session().playback().jumpTo(1);
  EXPECT_EQ(box->text(), "2x+");
  press(Qt::Key_Escape);
  EXPECT_EQ(box->text(), standing);
  EXPECT_TRUE(canvas().hasFocus());
}

TEST_F(Shell, APastedStrategyStaysOnAPageThatUsesIt) {
  QApplication::clipboard()->setText("232331211\n211232331\n121223133");
  open("hats/table");
  press(Qt::Key_V, Qt::ControlModifier);
  EXPECT_EQ(session().page().id(), "hats/table");
  EXPECT_EQ(stateAt("/strategy/players"), 3);
  open("hats/graphs");
  press(Qt::Key_V, Qt::ControlModifier);
  EXPECT_EQ(session().page().id(), "hats/diagram");
}

TEST_F(Shell, TheHelpSheetListsThePagesKeys) {
  press(Qt::Key_F1);
  const auto* sheet = window.findChild<ui::HelpSheet*>();
  ASSERT_TRUE(sheet);
  QStringList texts;
  for (const QLabel* text : sheet->findChildren<QLabel*>()) texts << text->text();
  EXPECT_THAT(texts,
              testing::IsSupersetOf({"Ready-made: the half twist", "Play or pause", "Ctrl+Z"}));
}

TEST_F(Shell, AboutCreditsTheSourcesAuthors) {
  const auto actions = window.findChildren<QAction*>();
  QAction* about = *std::ranges::find(actions, "&About Triptych", &QAction::text);
  EXPECT_THAT(replying({"OK"}, [about] { about->trigger(); }),
              testing::AllOf(testing::HasSubstr("Szczechla"), testing::HasSubstr("Fangqi Li")));
}

TEST_F(Shell, NoKeyHasTwoMeaningsOnAnyPage) {
  for (const ui::Page* page : ui::allPages(catalogue())) {
    open(page->id().c_str());
    std::set<const QAction*> live;
    for (const QAction* action : window.findChildren<QAction*>())
      if (!window.centralWidget()->isAncestorOf(qobject_cast<QWidget*>(action->parent())))
        live.insert(action);
    for (const QAction* action : window.pageView().actions()) live.insert(action);
    std::set<QKeySequence> keys;
    for (const QAction* action : live)
      for (const QKeySequence& key : action->shortcuts())
        EXPECT_TRUE(keys.insert(key).second) << page->id() << ": " << key.toString().toStdString();
  }
}

TEST_F(Shell, EveryControlHasAnAccessibleNameAndRoomForItsText) {
  window.resize(1024, 768);
  for (const ui::Page* page : ui::allPages(catalogue())) {
    open(page->id().c_str());
    for (const QWidget* widget : window.centralWidget()->findChildren<QWidget*>()) {
      if (!widget->isVisible() ||
          !(qobject_cast<const QAbstractButton*>(widget) || qobject_cast<const QLineEdit*>(widget)))
        continue;
      EXPECT_FALSE(widget->accessibleName().isEmpty()) << page->id();
      if (qobject_cast<const QPushButton*>(widget)) {
        EXPECT_GE(widget->width(), widget->sizeHint().width())
            << widget->accessibleName().toStdString();
      }
    }
  }
}

}  // namespace
}  // namespace triptych::test
