#include <QApplication>
#include <QComboBox>

#include "app/catalogue/catalogue.h"
#include "tests/support/matchers.h"
#include "tests/support/window_test.h"
#include "ui/kit/files.h"
#include "ui/kit/paint/drawing.h"
#include "ui/shell/help/glossary.h"

namespace triptych::test {

// What someone who has read nothing finds on the pages.
namespace {

using namespace ui;
using testing::HasSubstr;

class Newcomer : public WindowTest {
 protected:
  QImage picture() { return canvas().grab().toImage(); }
  Skeleton skeleton() {
    picture();
    return canvas().still().skeleton;
  }
  /// A set of radio buttons, a stepper or a row of buttons counts once.
  int rowsOfControls() {
    QApplication::processEvents();
    PageControls& controls = window.pageView().panel().controls();
    std::set<const QWidget*> rows;
    for (const QWidget* widget : controls.findChildren<QWidget*>())
      if (widget->isVisible() && widget->focusPolicy() != Qt::NoFocus)
        rows.insert(widget->parentWidget());
    return static_cast<int>(rows.size());
  }
};

TEST_F(Newcomer, EveryTabSaysWhatItShowsAndHasFewControls) {
  for (const Page* page : allPages(catalogue())) {
    visit(page->id().c_str());
    const QList<QAbstractButton*> tabs = window.pageView().tabs().findChildren<QAbstractButton*>();
    for (qsizetype k = 0; k < std::max<qsizetype>(tabs.size(), 1); ++k) {
      if (!tabs.isEmpty()) tabs[k]->click();
      EXPECT_GT(label("hint").size(), 40U) << page->id() << ", tab " << k;
      EXPECT_LE(rowsOfControls(), 8) << page->id() << ", tab " << k;
    }
  }
}

TEST_F(Newcomer, TheWordsOfAPageAreExplainedBesideIt) {
  EXPECT_THAT(label("words"), HasSubstr("every player guesses wrong"));
  for (const Exhibit& exhibit : catalogue())
    EXPECT_THAT(termsIn("Strategies and states: a strategy", exhibit.pages.front().exhibit()),
                testing::SizeIs(1));
}

TEST_F(Newcomer, WhyOpensBesideTheControlsAndEscapeClosesIt) {
  press(Qt::Key_F2);
  EXPECT_TRUE(window.pageView().panel().showsWhy());
  EXPECT_NO_THROW(control("N"));
  press(Qt::Key_Escape);
  EXPECT_FALSE(window.pageView().panel().showsWhy());
}

TEST_F(Newcomer, HomeIsOneClickAwayAndLeadsToALectureOfOnesOwn) {
  clickButton("Home");
  clickButton("Lecture with it: Hex");
  EXPECT_TRUE(window.workspace().editsScene());
  clickButton("Home");
  clickButton("Explore freely: Three players");
  EXPECT_EQ(session().page().id(), "three-player/game");
}

TEST_F(Newcomer, APictureMovesWithoutDelayingInputAndEndsAsItWouldHaveBeen) {
  clickButton("Ring");
  const QImage ring = picture();
  clickButton("Strip");
  const QImage strip = picture();
  Transition::setWanted(true);
  clickButton("Ring");
  EXPECT_EQ(picture(), strip);
  pass(Transition::kSeconds / 2);
  EXPECT_THAT(picture(), testing::AllOf(testing::Ne(strip), testing::Ne(ring)));
  click({"player", 2});
  EXPECT_EQ(session().view().selection, (Target{"player", 2}));
  session().select(std::nullopt);
  session().setHover(std::nullopt);
  pass(Transition::kSeconds);
  EXPECT_EQ(picture(), ring);
}

TEST_F(Newcomer, TheStripCurlsIntoTheRingAndBothEndsAreExact) {
  const Skeleton strip = skeleton();
  clickButton("Ring");
  const Skeleton ring = skeleton();
  ASSERT_TRUE(movesInto(strip, ring));
  const auto node = [](const Skeleton& in, int key) {
    return std::ranges::find(in.bones, key, &Skeleton::Bone::key)->points.front();
  };
  EXPECT_LT(length(node(between(strip, ring, 0), 4) - node(strip, 4)), 0.01);
  EXPECT_LT(length(node(between(strip, ring, 1), 4) - node(ring, 4)), 0.01);
  // Points that each went straight would pass through one another.
  const Skeleton half = between(strip, ring, 0.5);
  for (int key = 1; key < 15; key += 3)
    EXPECT_GT(length(node(half, key + 3) - node(half, key)),
              0.9 * std::min(length(node(ring, 4) - node(ring, 1)),
                             length(node(strip, 4) - node(strip, 1))));
  visit("hats/table");
  EXPECT_TRUE(movesInto(skeleton(), strip));
}

TEST_F(Newcomer, StatesMoveIntoTheirClasses) {
  visit("three-player/states");
  const Skeleton classes = skeleton();
  press(Qt::Key_K);
  EXPECT_EQ(skeleton().bones.size(), 71U);
  EXPECT_TRUE(movesInto(skeleton(), classes));
}

TEST_F(Newcomer, TheRoomsPlanIsTestedWhileTheAnswerStaysHidden) {
  type("N", "3");
  press(Qt::Key_H);
  EXPECT_THROW(control("Test our plan"), std::logic_error);
  clickButton("Start blank");
  clickButton("Test our plan");
  EXPECT_THAT(notice(), HasSubstr("loses 8 of"));
  type("Rule", "k - L - R");
  clickButton("Test our plan");
  EXPECT_THAT(notice(), HasSubstr("This plan wins"));
  EXPECT_EQ(headline(), "Do they always win?");
}

TEST_F(Newcomer, ALostDealShowsTheGuessesThatWouldSaveIt) {
  visit("hats/table");
  type("N", "3");
  clickButton("All deals");
  clickButton("Start blank");
  const Target allPurple{"colouring", 26};
  session().setHover(allPurple);
  EXPECT_THAT(caption(), HasSubstr("P2 said 3"));
  click({"guess", 17}, Qt::RightButton);
  session().setHover(allPurple);
  EXPECT_THAT(caption(), testing::Not(HasSubstr("Nobody is right")));
}

TEST_F(Newcomer, TheThreePlayerGameIsPlayedByClickingWinners) {
  visit("three-player/game");
  for (const int winner : {0, 2, 1, 0}) {
    click({"winner", winner});
    settle();
  }
  EXPECT_EQ(headline(), "3 of 6 results so far");
  EXPECT_THAT(caption(), HasSubstr("1 beat 2 again"));
  clickButton("New game");
  clickButton("Play it out");
  settle();
  EXPECT_THAT(headline(), testing::StartsWith("Over after"));
  const Json played = stateAt("/game");
  visit("three-player/states");
  EXPECT_EQ(stateAt("/game"), played);
}

TEST_F(Newcomer, TheGraphGrowsAsGamesArePlayed) {
  visit("three-player/states");
  const QImage whole = picture();
  press(Qt::Key_G);
  settle();
  EXPECT_NE(picture(), whole);
  press(Qt::Key_6);
  settle();
  EXPECT_EQ(picture(), whole);
}

TEST_F(Newcomer, TheDerivationBeginsAtItsBeginningWithReachableStatesAlone) {
  visit("three-player/derivation");
  EXPECT_EQ(headline(), "The end of the game");
  EXPECT_EQ(session()
                .figure()
                ->handles(Frame(*session().figure(), kStandardFrame, session().view(), {}), {})
                .size(),
            17U);
  press(Qt::Key_End);
  EXPECT_EQ(headline(), "62/5 rounds");
}

TEST_F(Newcomer, AGameOfHexIsSetUpWonAndSavedWithItsNamesDateAndResult) {
  visit("hex/play");
  EXPECT_EQ(stateAt("/record/nodes").size(), 1U);
  clickButton("New game…");
  qobject_cast<QComboBox*>(control("Board"))->setCurrentText("2 × 2");
  qobject_cast<QLineEdit*>(control("Your name"))->setText("A]b");
  clickButton("Start");
  const QPoint before = placeOf({"cell", 1});
  click({"cell", 1});
  ASSERT_TRUE(eventually([&] { return headline() == "Your move, as Black"; }));
  EXPECT_EQ(placeOf({"cell", 1}), before);
  click({"cell", fact("Last move") == "a2" ? 3 : 2});
  EXPECT_EQ(headline(), "You won");
  replying({path("g.sgf")}, [&] { window.files().save(); });
  const std::string record = readText(path("g.sgf"));
  EXPECT_THAT(record, testing::AllOf(HasSubstr("PB[A\\]b]"), HasSubstr("PW[Triptych, Fair]"),
                                     HasSubstr("RE[B+]"), containsMatch("DT\\[[0-9]{4}-")));
}

TEST_F(Newcomer, ARecordNamesThoseWhoMovedAndTheLineThatWasFinished) {
  visit("hex/play");
  choose("Level", "Shannon");
  for (const int cell : {0, 1}) {
    press(Qt::Key_Home);
    click({"cell", cell});
    ASSERT_TRUE(eventually([&] { return headline() == "Your move, as Black"; }));
  }
  clickButton("Resign");
  EXPECT_EQ(headline(), "The computer won");
  choose("Who plays", "You are White");
  choose("Level", "Strong");
  EXPECT_EQ(headline(), "White wins");
  replying({path("g.sgf")}, [&] { window.files().save(); });
  const std::string record = readText(path("g.sgf"));
  EXPECT_THAT(record, testing::AllOf(HasSubstr("PB[Human]"), HasSubstr("PW[Triptych, Shannon]"),
                                     HasSubstr("RE[W+Resign]")));
  EXPECT_LT(record.find("B[b1]"), record.find("B[a1]"));
}

TEST_F(Newcomer, ChoosingAColourDoesNotSetTheComputerPlayingItself) {
  visit("hex/play");
  choose("Level", "Shannon");
  choose("Who plays", "You are White");
  ASSERT_TRUE(eventually([&] { return headline() == "Your move, as White"; }));
  settle();
  pass(5);
  EXPECT_EQ(stateAt("/record/nodes").size(), 2U);
}

TEST_F(Newcomer, OpeningsAndRegionsGiveNothingAwayEarly) {
  visit("hex/small-boards");
  clickButton("Which openings win");
  settle();
  EXPECT_EQ(headline(), "Your first move");
  visit("hex/walk");
  const QImage plain = picture();
  press(Qt::Key_T);
  EXPECT_EQ(picture(), plain);
}

}  // namespace

}  // namespace triptych::test
