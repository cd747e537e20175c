#include <QTest>

#include "app/catalogue/catalogue.h"
#include "core/pages/hats/proof/proof_analysis.h"
#include "core/pages/hex/small_boards/small_boards_analysis.h"
#include "tests/support/window_test.h"
#include "ui/kit/page/page_controls.h"
#include "ui/kit/widgets/widgets.h"

namespace triptych::test {

namespace {

using namespace ui;
using testing::ElementsAre;
using testing::IsEmpty;

using Computing = WindowTest;

TEST_F(Computing, APaneIsComputedWhenItIsFirstShown) {
  const auto missing = [this] { return session().figure()->analysis().missing(); };
  open("hex/small-boards");
  EXPECT_THAT(missing(),
              ElementsAre(SmallBoardsAnalysis::kStealing, SmallBoardsAnalysis::kOpenings));
  clickButton("Which openings win");
  settle();
  EXPECT_THAT(missing(), ElementsAre(SmallBoardsAnalysis::kStealing));
  EXPECT_EQ(headline(), "13 of 25 openings win");
}

TEST_F(Computing, TheSearchOverEveryNWaitsForItsStepOfTheProof) {
  open("hats/proof");
  EXPECT_THAT(session().figure()->needs(session().view()), IsEmpty());
  session().playback().jumpTo(29);
  settle();
  EXPECT_EQ(headline(), "6 players can win");
}

TEST_F(Computing, GoingBackIntoAnUnfinishedSceneEndsAtItsLastStep) {
  const Page& walk = pageWithId(catalogue(), "hex/walk");
  Json large = walk.initialState();
  large["board"].update({{"columns", 300}, {"rows", 300}});
  window.director().document().replace(
      {{{},
        {std::make_shared<Scene>(Scene{&walk, large, {}}),
         std::make_shared<Scene>(Scene{&walk, walk.initialState(), {}})}}});
  window.workspace().setEditing(false);
  window.director().showScene(1);
  window.director().back();
  EXPECT_FALSE(session().isComplete());
  settle();
  EXPECT_THAT(headline(), testing::HasSubstr("wins"));
}

TEST(TypingAComment, DoesNotReadTheGameAgain) {
  static int reads = 0;
  Page page = pageWithId(catalogue(), "hex/play");
  PageModel counting = *page.model;
  counting.read = [](const Field& state) {
    ++reads;
    return pageWithId(catalogue(), "hex/play").model->read(state);
  };
  page.model = &counting;
  Clock clock;
  PageSession session(page, page.initialState(), clock);
  QObject::connect(&session, &PageSession::editRequested,
                   [&](const Edit&, const Json& state) { session.setState(state); });
  const std::unique_ptr<PageControls> controls(page.makeControls(session));
  const int before = reads;
  QTest::keyClicks(controls->findChild<QPlainTextEdit*>(), "A bridge");
  EXPECT_EQ(session.figure()->caption(session.view(), {}).text, "A bridge");
  EXPECT_EQ(reads, before);
  EXPECT_GT(before, 0);
}

}  // namespace

}  // namespace triptych::test
