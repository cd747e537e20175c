#include <QDir>
#include <QRegularExpression>
#include <QTest>
#include <QTextBlock>

#include <set>

#include "app/catalogue/catalogue.h"
#include "tests/support/window_test.h"
#include "ui/kit/files.h"

namespace triptych::test {
namespace {

class Manual : public WindowTest {
 protected:
  ui::ManualBrowser& browser() { return *window.findChild<ui::ManualBrowser*>(); }
  QString topLine() { return browser().cursorForPosition({60, 24}).block().text(); }
};

TEST_F(Manual, OpensAtTheSectionOfEveryPage) {
  for (const ui::Page* page : ui::allPages(catalogue())) {
    window.activateWindow();
    ASSERT_TRUE(QTest::qWaitForWindowActive(&window));
    window.workspace().showPage(*page);
    press(Qt::Key_F1, Qt::ShiftModifier);
    EXPECT_EQ(browser().source().fragment(), ui::anchorOf(page->title));
  }
}

TEST_F(Manual, ScrollsToTheSection) {
  open("hex/small-boards");
  press(Qt::Key_F1, Qt::ShiftModifier);
  EXPECT_EQ(topLine(), "Small boards");
}

TEST_F(Manual, ASearchShowsAndMarksWhatItFinds) {
  press(Qt::Key_F1, Qt::ShiftModifier);
  QTest::keyClicks(control("Search the manual"), "substitutions");
  EXPECT_EQ(browser().source(), QUrl("qrc:/docs/three-player.md#derivation"));
  ASSERT_EQ(browser().extraSelections().size(), 1);
  EXPECT_EQ(browser().extraSelections().front().cursor.selectedText(), "substitutions");
}

TEST_F(Manual, ASearchPrefersAHeading) {
  press(Qt::Key_F1, Qt::ShiftModifier);
  QTest::keyClicks(control("Search the manual"), "limits");
  EXPECT_EQ(browser().source(), QUrl("qrc:/docs/commands.md#limits"));
}

TEST(ManualPages, AreAllInTheContentsAndNoLinkIsBroken) {
  std::set<QString> places;
  for (const ui::ManualSection& section : ui::manualSections())
    places.insert({section.address.fileName(),
                   section.address.fileName() + '#' + section.address.fragment()});
  for (const QString& image : QDir(":/docs/images").entryList()) places.insert("images/" + image);

  const QRegularExpression link(R"(\]\(([^):]+)\))");
  const QStringList pages = QDir(":/docs").entryList({"*.md"});
  ASSERT_FALSE(pages.isEmpty());
  for (const QString& page : pages) {
    EXPECT_TRUE(places.contains(page)) << page.toStdString();
    const QString text = QString::fromStdString(ui::readText(":/docs/" + page));
    for (const QRegularExpressionMatch& match : link.globalMatch(text)) {
      const QString target = (match.captured(1).startsWith('#') ? page : "") + match.captured(1);
      EXPECT_TRUE(places.contains(target)) << page.toStdString() << ": " << target.toStdString();
    }
  }
}

}  // namespace
}  // namespace triptych::test
