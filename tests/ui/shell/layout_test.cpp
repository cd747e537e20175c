#include <QApplication>
#include <QTest>

#include "tests/support/window_test.h"
#include "ui/kit/widgets/caption_label.h"
#include "ui/shell/lecture/lecture_file.h"

namespace triptych::test {
namespace {

class Layout : public WindowTest {
 protected:
  void expectRoomForAllText() {
    const auto* caption =
        static_cast<ui::CaptionLabel*>(window.pageView().findChild<QLabel*>("caption"));
    EXPECT_GE(caption->fittedFont().pixelSize(), 0.85 * caption->font().pixelSize())
        << caption->text().toStdString();
    for (const QLabel* text : window.pageView().findChildren<QLabel*>()) {
      if (!text->isVisible() || text == caption) continue;
      const QSize needed = text->wordWrap() ? QSize(0, text->heightForWidth(text->width()))
                                            : text->minimumSizeHint();
      EXPECT_TRUE(text->size().expandedTo(needed) == text->size()) << text->text().toStdString();
    }
    for (const QPushButton* button : window.pageView().findChildren<QPushButton*>()) {
      EXPECT_TRUE(!button->isVisible() || button->width() >= button->sizeHint().width())
          << button->text().toStdString();
    }
  }
};

TEST_F(Layout, ANarrowWindowFoldsTheSidebarUntilItIsAskedFor) {
  const QWidget* sidebar = window.findChild<ui::Sidebar*>();
  window.resize(1024, 768);
  ASSERT_TRUE(eventually([&] { return !sidebar->isVisible(); }));
  clickButton("Show or hide the sidebar");
  clickButton("Sperner's lemma");
  EXPECT_EQ(session().page().id(), "hex/sperner");
  EXPECT_FALSE(sidebar->isVisible());
  window.resize(1280, 720);
  EXPECT_TRUE(eventually([&] { return sidebar->isVisible(); }));
}

TEST_F(Layout, ANoticeLeavesTheFigureInSight) {
  type("N", "1000");
  const QLabel* shown = window.pageView().findChild<QLabel*>("notice");
  ASSERT_TRUE(shown->isVisible());
  EXPECT_FALSE(shown->geometry().intersects(canvas().geometry()));
}

class LectureLayout : public Layout, public testing::WithParamInterface<const char*> {};

TEST_P(LectureLayout, NoTextIsClippedInASmallWindow) {
  window.files().open(ui::builtInLecture(GetParam()));
  for (int scene = 0; scene < window.director().document().lecture().size(); ++scene) {
    window.director().showScene(scene);
    session().changeView([](ui::View& view) { view.answersHidden = false; });
    settle();
    for (const QSize size : {QSize(1024, 768), QSize(1280, 720)}) {
      SCOPED_TRACE(testing::Message() << "scene " << scene + 1 << ", " << size.width() << " wide");
      window.resize(size);
      settle();
      QApplication::processEvents();
      expectRoomForAllText();
    }
  }
}

INSTANTIATE_TEST_SUITE_P(BuiltIn, LectureLayout,
                         testing::Values("tour", "hats-lecture", "hex-lecture",
                                         "three-player-lecture"));

}  // namespace
}  // namespace triptych::test
