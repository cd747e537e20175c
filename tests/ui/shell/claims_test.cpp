// Statements that were once false. Each test holds the words to their qualification and, where it
// is quick to do, computes the case that makes the qualification necessary.

#include <gmock/gmock.h>

#include <QDir>
#include <QRegularExpression>

#include "app/catalogue/catalogue.h"
#include "core/hats/defeats.h"
#include "core/hats/edges.h"
#include "core/hats/strategy_file.h"
#include "core/hex/fixed_point/fixed_point.h"
#include "core/hex/solver/solver.h"
#include "core/hex/walk/sperner.h"
#include "ui/kit/files.h"

namespace triptych::test {
namespace {

using namespace ui;
using testing::AllOf;
using testing::Each;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

// The paragraphs of the manual, the README, the lectures and the pages' backgrounds.
QStringList paragraphs() {
  QStringList all;
  QStringList files{TRIPTYCH_SOURCE "/README.md"};
  for (const QFileInfo& file : QDir(":/docs").entryInfoList({"*.md"})) files << file.filePath();
  for (const QString& file : files) all << QString::fromStdString(readText(file)).split("\n\n");
  for (const QFileInfo& file : QDir(":/lectures").entryInfoList())
    all << QString::fromStdString(readText(file.filePath())).split('\n');
  for (const Page* page : allPages(catalogue())) all << page->why.split("\n\n");
  return all;
}

std::vector<std::string> saying(const char* pattern) {
  std::vector<std::string> found;
  for (const QString& paragraph : paragraphs())
    if (paragraph.simplified().contains(QRegularExpression(pattern)))
      found.push_back(paragraph.simplified().toStdString());
  return found;
}

auto always(const char* words) {
  return AllOf(Not(IsEmpty()), Each(HasSubstr(words)));
}

std::string captionOf(const char* id, const View& view) {
  const Page& page = pageWithId(catalogue(), id);
  return completed(finiteDraft(page, page.initialState()), view)
      ->caption(view, {})
      .text.toStdString();
}

TEST(Claims, ThreePlayersCanWinWithCharacteristicTwo) {
  const hats::Strategy winner = hats::parseStrategy("112123332\n323112213\n331312221");
  EXPECT_EQ(countDefeats(winner), 0);
  EXPECT_EQ(characteristic(layers(winner)), 2);
  EXPECT_THAT(readText(TRIPTYCH_SOURCE "/ui/hats/proof/proof_figure.cpp"),
              HasSubstr(R"(For every $N \ge 5$, a blue path defeats)"));
  EXPECT_THAT(saying("Corollary 9 allows"), AllOf(Not(IsEmpty()), Each(Not(HasSubstr("Lemma 3")))));
}

TEST(Claims, TheFirstPlayerWinsOnlySquareBoards) {
  EXPECT_EQ(hex::Solver::make({4, 5})->solve({hex::Board({4, 5})})->winner, hex::Colour::White);
  EXPECT_THAT(saying("first player who wins|half (the time )?(on|at) "), always("square"));
}

TEST(Claims, SpernersWalkCanLeaveAgain) {
  bool leaves = false;
  for (Seed seed = 0; seed < 20; ++seed) {
    bool wasInside = false;
    for (const hex::Corner& corner : hex::SpernerTriangle(8, seed).walk().corners) {
      const bool isInside = std::min({corner.left.row, corner.right.row, corner.ahead().row}) >= 0;
      leaves = leaves || (wasInside && !isInside);
      wasInside = isInside;
    }
  }
  EXPECT_TRUE(leaves);
  EXPECT_THAT(captionOf("hex/sperner", {.step = kLastStep}), HasSubstr("another outside door"));
  EXPECT_THAT(saying("cannot all pair off"), always("odd in number"));
}

TEST(Claims, ASmoothMapCanTakeFarMoreThanAFewTimesNCells) {
  hex::SquareMap wavy({"x+(0.95-x)(0.02+0.01sin(200y))", "y+0.02(0.05-y)"});
  EXPECT_GT(findFixedPoint(wavy, 10'000)->evaluations, 400'000U);
  EXPECT_THAT(captionOf("hex/fixed-point", {.options = {{"pane", "refinement"}}}),
              HasSubstr("usually"));
}

TEST(Claims, ThePapersMeanIsNotJudgedAsOneOfAThousandGames) {
  EXPECT_THAT(captionOf("three-player/states", {.options = {{"panes", "repeats"}}}),
              HasSubstr("do not know how many games"));
  EXPECT_THAT(saying("12\\.4287"), always("three decimals"));
}

TEST(Claims, QuotedResultsKeepTheirLimits) {
  EXPECT_THAT(saying("is a disc|must be a disc"), always("projective plane"));
  EXPECT_THAT(saying("Claude Shannon"), AllOf(always("Moore"), always("saddle point")));
  EXPECT_THAT(saying("Five players .* states"), always("61,387"));
  EXPECT_THAT(saying("PSPACE"), always("nothing about the empty board"));
  EXPECT_THAT(saying("35 times as fast as Benzene"), always("real games"));
  EXPECT_THAT(saying("every answer .* evidence"), IsEmpty());
}

TEST(Claims, TheSourcesAuthorsAreCredited) {
  for (const char* file : {"/README.md", "/docs/sources.md"})
    EXPECT_THAT(readText(TRIPTYCH_SOURCE + QString(file)),
                AllOf(HasSubstr("Szczechla"), HasSubstr("Fangqi Li")));
}

}  // namespace
}  // namespace triptych::test
