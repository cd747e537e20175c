#include <QTest>

#include "tests/support/window_test.h"

// Several of these jobs would run for hours, so one that ignored its stop token would never let the
// test end. How soon they stop is for the benchmark `stopEveryJob`.
namespace triptych::test {
namespace {

class Stopping : public WindowTest {
 protected:
  Stopping() { window.files().open(TRIPTYCH_SOURCE "/tests/data/heavy.triptych"); }

  void startJob(int scene) {
    window.director().showScene(scene);
    EXPECT_TRUE(session().isComputing());
    QTest::qWait(40);
  }
  int scenes() { return window.director().document().lecture().size(); }
};

TEST_F(Stopping, AChangeOfInputEndsAnyJobAndNothingOfItIsShown) {
  for (int scene = 0; scene < scenes(); ++scene) {
    SCOPED_TRACE(scene + 1);
    startJob(scene);
    const ui::Page& page = session().page();
    session().load(page.initialState(), page.initialView);
    settle();
    const ui::FigurePtr fresh = completed(draft(page, page.initialState()), page.initialView);
    EXPECT_EQ(headline(), fresh->verdict(session().view()).headline.toStdString());
  }
}

TEST_F(Stopping, TheWindowClosesInTheMiddleOfAnyJob) {
  for (int scene = 0; scene < scenes(); ++scene) {
    SCOPED_TRACE(scene + 1);
    ui::MainWindow other(window.workspace().catalogue(), path("other"));
    other.show();
    other.director().document().replace({window.director().document().lecture()});
    other.director().showScene(scene);
    EXPECT_TRUE(other.workspace().current().isComputing());
    QTest::qWait(40);
  }
}

}  // namespace
}  // namespace triptych::test
