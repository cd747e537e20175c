#include <gmock/gmock.h>

#include <QDir>
#include <QRegularExpression>
#include <QTest>

#include "app/catalogue/catalogue.h"
#include "tests/support/program_test.h"
#include "tests/support/window_test.h"
#include "ui/kit/files.h"
#include "ui/shell/lecture/lecture_file.h"

namespace triptych::test {
namespace {

constexpr const char* kEightFigures = TRIPTYCH_SOURCE "/tests/data/eight-figures.triptych";

using namespace ui;
using testing::HasSubstr;

class Lecturing : public WindowTest {
 protected:
  Document& document() { return window.director().document(); }
  void openExample() {
    openCopyOfExample();
    window.workspace().setEditing(false);
  }
  QString openCopyOfExample() {
    QString file = path("mine/my tour.triptych");
    makeFolder(path("mine"));
    writeFile(file, readBytes(kEightFigures));
    window.files().open(file);
    return file;
  }
  QStringList titles() {
    QStringList all;
    for (const auto& scene : document().lecture().scenes) all << scene->title;
    return all;
  }
  /// What the class sees once any animation is over.
  Json shown() {
    pass(60);
    return {document().index(), session().page().id(), session().state(), toJson(session().view())};
  }
  QImage picture() {
    settle();
    return Picture(session().figure(), session().view()).image(1);
  }
};

TEST_F(Lecturing, UndoAfterBrowsingReturnsToTheSceneThatWasChanged) {
  openExample();
  press(Qt::Key_Plus);
  for (const int index : {1, 3, 6}) window.director().showScene(index);
  undo();
  EXPECT_EQ(document().index(), 0);
  EXPECT_EQ(stateAt("/strategy/players"), 6);
  press(Qt::Key_Y, Qt::ControlModifier);
  EXPECT_EQ(stateAt("/strategy/players"), 7);
}

TEST_F(Lecturing, ASavedSceneOfEveryPageReopensAsTheSamePicture) {
  std::vector<QImage> pictures;
  for (const Page* page : allPages(catalogue())) {
    open(page->id().c_str());
    const QImage opening = picture();
    // Every third key leaves the opening example, without the test knowing what the keys are.
    QList<QAction*> keys = window.pageView().pageKeys();
    // Solving the opening game would take minutes.
    keys.removeIf([](const QAction* key) {
      return key->text().contains(QRegularExpression("win and lose|is won"));
    });
    for (qsizetype k = 0; k < keys.size(); k += 3) keys[k]->trigger();
    canvas().setFocus();
    press(Qt::Key_Right);
    turnWheel({300, 150}, 1);
    session().load(session().frozenState(), session().view());
    pictures.push_back(picture());
    EXPECT_NE(pictures.back(), opening) << page->id();
    press(Qt::Key_S);
  }
  writeDocument(path("all.triptych"), lectureText(document().lecture()));

  ASSERT_EQ(document().lecture().size(), std::ssize(pictures));
  MainWindow other(catalogue(), path("other"));
  other.files().open(path("all.triptych"));
  for (int index = 0; index < std::ssize(pictures); ++index) {
    other.director().showScene(index);
    const PageSession& reopened = other.workspace().current();
    EXPECT_EQ(Picture(completed(reopened.figure(), reopened.view()), reopened.view()).image(1),
              pictures[index])
        << reopened.page().id();
  }
}

TEST_F(Lecturing, ScenesAreTitledMovedEditedAndDeletedWithUndo) {
  press(Qt::Key_S);
  type("Scene title", "<b>One</b>");
  EXPECT_EQ(window.desk().stage().accessibleName(), "<b>One</b>");
  canvas().setFocus();
  press(Qt::Key_S);
  type("Scene title", "Two");
  canvas().setFocus();
  press(Qt::Key_Minus);
  clickButton("Private notes");
  QTest::keyClicks(control("Notes"), "five");
  canvas().setFocus();
  clickButton("Move the scene up");
  EXPECT_THAT(titles(), testing::ElementsAre("Two", "<b>One</b>"));
  press(Qt::Key_Minus);
  EXPECT_EQ(document().scene()->state.json()["strategy"]["players"], 4);
  EXPECT_EQ(document().scene()->notes, "five");
  const Lecture full = document().lecture();
  clickButton("Delete the scene");
  EXPECT_EQ(stateAt("/strategy/players"), 6);
  undo();
  EXPECT_EQ(document().lecture(), full);
  EXPECT_TRUE(window.isWindowModified());
  while (window.workspace().nextUndo()) undo();
  EXPECT_FALSE(window.isWindowModified());
}

TEST_F(Lecturing, GoingBackRetracesTheWayForward) {
  openExample();
  std::vector<Json> way{shown()};
  while (window.director().canGoForward()) {
    press(Qt::Key_PageDown);
    way.push_back(shown());
  }
  EXPECT_GT(way.size(), 2 * titles().size());
  EXPECT_LT(way.size(), 4 * titles().size());
  for (; !way.empty(); way.pop_back()) {
    EXPECT_EQ(shown(), way.back());
    press(Qt::Key_PageUp);
  }
}

TEST_F(Lecturing, HurriedClicksDoNotWaitForTheAnimationNorSkipItsEnd) {
  openExample();
  window.director().showScene(3);
  for (int click = 0; click < 5; ++click) press(Qt::Key_PageDown);
  EXPECT_EQ(document().index(), 3);
  EXPECT_THAT(headline(), HasSubstr("wins"));
  press(Qt::Key_PageDown);
  EXPECT_EQ(document().index(), 4);
}

TEST_F(Lecturing, TheClickerRevealsTheAnswerToTheClasssOwnVersion) {
  openExample();
  press(Qt::Key_PageDown, Qt::ControlModifier);
  const Json scripted = session().state();
  press(Qt::Key_Plus);
  EXPECT_NO_THROW(control("Discard my changes"));
  press(Qt::Key_PageDown);
  EXPECT_EQ(stateAt("/strategy/players"), 6);
  EXPECT_EQ(headline(), "They always win");
  press(Qt::Key_PageDown);
  EXPECT_EQ(session().state(), scripted);
  EXPECT_EQ(headline(), "Do they always win?");
}

TEST_F(Lecturing, EscapeLeavesAFieldBeforeItEndsThePresentation) {
  openExample();
  press(Qt::Key_F5);
  press(Qt::Key_C);
  control("N")->setFocus();
  QTest::keyClicks(control("N"), "7");
  press(Qt::Key_Escape);
  EXPECT_TRUE(window.isFullScreen());
  EXPECT_EQ(stateAt("/strategy/players"), 6);
  press(Qt::Key_Escape);
  EXPECT_FALSE(window.isFullScreen());
}

TEST_F(Lecturing, AnAnswerIsHiddenUntilTheNextClick) {
  openExample();
  press(Qt::Key_PageDown);
  press(Qt::Key_PageDown);
  EXPECT_EQ(headline(), "Do they always win?");
  EXPECT_THROW(control("Step forward"), std::logic_error);
  EXPECT_THAT(words(), testing::Not(HasSubstr("three colourings")));
  press(Qt::Key_PageDown);
  EXPECT_EQ(headline(), "They can lose");
  EXPECT_THAT(words(), HasSubstr("three colourings"));
}

TEST_F(Lecturing, AQuestionFromTheRoomIsTriedAndTheSceneRestoredWithOneKey) {
  openExample();
  press(Qt::Key_F5);
  EXPECT_TRUE(window.isFullScreen());
  EXPECT_THROW(control("Scenes"), std::logic_error);
  press(Qt::Key_PageDown);
  const Json scene = shown();
  press(Qt::Key_Plus);
  press(Qt::Key_O);
  EXPECT_EQ(headline(), "They can lose");
  press(Qt::Key_R);
  EXPECT_EQ(shown(), scene);
  undo();
  EXPECT_EQ(headline(), "They can lose");
  press(Qt::Key_S);
  press(Qt::Key_Delete, Qt::ControlModifier);
  EXPECT_FALSE(document().isModified());
  press(Qt::Key_Escape);
  EXPECT_FALSE(window.isFullScreen());
}

TEST_F(Lecturing, AClickOnABlankScreenOnlyBringsThePictureBack) {
  openExample();
  press(Qt::Key_F5);
  const Json before = shown();
  press(Qt::Key_B);
  EXPECT_EQ(window.grab().toImage().pixelColor(300, 300), QColor(Qt::black));
  press(Qt::Key_PageDown);
  EXPECT_NE(window.grab().toImage().pixelColor(300, 300), QColor(Qt::black));
  EXPECT_EQ(shown(), before);
  EXPECT_EQ(window.presentation().console()->findChild<QLabel*>("next")->text(), titles()[1]);
  press(Qt::Key_Escape);
}

TEST_F(Lecturing, ClosingAsksBeforeLosingChanges) {
  const QString file = openCopyOfExample();
  press(Qt::Key_S);
  EXPECT_THAT(replying({"Cancel"}, [&] { EXPECT_FALSE(window.close()); }), HasSubstr("not saved"));
  replying({"Save"}, [&] { EXPECT_TRUE(window.close()); });
  EXPECT_EQ(loadLecture(file, catalogue()).lecture, document().lecture());
}

TEST_F(Lecturing, AFailedOpenOrSaveKeepsTheWork) {
  openCopyOfExample();
  press(Qt::Key_S);
  const Lecture work = document().lecture();
  writeFile(path("new.triptych"), R"({"format": 9})");
  EXPECT_THAT(replying({"OK"}, [&] { window.files().open(path("new.triptych")); }),
              HasSubstr("format 9"));
  QDir(path("mine")).removeRecursively();
  EXPECT_THAT(replying({"OK"}, [&] { EXPECT_FALSE(window.files().save()); }),
              HasSubstr("cannot write"));
  EXPECT_EQ(document().lecture(), work);
  EXPECT_TRUE(window.isWindowModified());
}

TEST_F(Lecturing, MerelyLookingThroughOnesOwnLectureChangesNothing) {
  for (const char* name : {"hats-lecture", "hex-lecture", "three-player-lecture"}) {
    writeFile(path("copy.triptych"), readBytes(builtInLecture(name)));
    window.files().open(path("copy.triptych"));
    for (int scene = 0; scene < document().lecture().size(); ++scene) {
      ASSERT_EQ(document().index(), scene);
      settle();
      press(Qt::Key_H);
      press(Qt::Key_PageDown);
      ASSERT_FALSE(document().isModified()) << name << ", scene " << scene + 1;
    }
  }
}

TEST_F(Lecturing, TheEditorKeepsTheAnswerCoveredUntilItIsAskedFor) {
  openCopyOfExample();
  EXPECT_THROW(control("Text of the answer"), std::logic_error);
  EXPECT_THAT(words(), testing::Not(HasSubstr("They do.")));
  clickButton("Answer text");
  EXPECT_GT(control("Text of the answer")->width(), 300);
  EXPECT_THAT(words(), HasSubstr("They do."));
  press(Qt::Key_F5);
  press(Qt::Key_Escape);
  EXPECT_THAT(words(), testing::Not(HasSubstr("They do."))) << "the class may still be watching";
}

TEST_F(Lecturing, AnEndlessSimulationIsFixedWhenItsSceneIsLeft) {
  openCopyOfExample();
  window.director().showScene(7);
  Json endless = session().state();
  endless["simulation"]["games"] = "endless";
  session().edit("Run", endless);
  press(Qt::Key_PageUp);
  EXPECT_TRUE(document().lecture()[7].state.json()["simulation"]["games"].is_number());
}

TEST_F(Lecturing, TheWelcomeScreenComesOnceAndLeadsToTheTour) {
  window.greet(true);
  clickButton("Take the tour");
  EXPECT_EQ(document().name(), "A tour of Triptych");
  window.greet(true);
  EXPECT_TRUE(canvas().isVisible());
}

}  // namespace
}  // namespace triptych::test
