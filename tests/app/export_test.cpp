#include <gmock/gmock.h>

#include <QDir>
#include <QImage>
#include <QXmlStreamReader>

#include "tests/support/matchers.h"
#include "tests/support/program_test.h"
#include "tests/support/window_test.h"
#include "ui/kit/files.h"

namespace triptych::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class Export : public ProgramTest {
 protected:
  QString lecture() const {
    return fileWith("l.triptych", R"({"format": 1, "scenes": [
        {"title": "../<b>A & B</b>\u0001", "notes": "<i>plain</i>", "answer": "kept back", "page": "hats/diagram",
         "state": {"strategy": {"kind": "chi3", "players": 5}}, "view": {"answers_hidden": true}},
        {"title": "", "page": "hex/walk", "view": {"answers_hidden": true}}]})");
  }
  std::string textOf(const char* name) const {
    return runProcess("pdftotext", {path(name), "-"}).out;
  }
};

TEST_F(Export, FiguresGetSafeNamesAndPlainTitles) {
  answer({"export", lecture(), "--out", path("a/b"), "--format", "svg"});
  EXPECT_THAT(QDir(path("a/b")).entryList(QDir::Files),
              testing::ElementsAre("01-b-a-b-b.svg", "02.svg"));
  QXmlStreamReader xml(QByteArray::fromStdString(ui::readText(path("a/b/01-b-a-b-b.svg"))));
  while (xml.readNextStartElement() && xml.name() != u"title") continue;
  EXPECT_EQ(xml.readElementText(), "../<b>A & B</b>");
}

TEST_F(Export, ASlideHasItsTextAndKeepsItsRevealForTheKey) {
  const QString slides = fileWith(
      "s.triptych",
      R"({"format": 2, "scenes": [{"title": "Vote", "text": "Is $1 < 2$ & <b>true</b>?", "reveal": "Certainly.", "notes": "PRIVATE"}]})");
  answer({"export", slides, "--out", path("sheet.pdf")});
  answer({"export", slides, "--out", path("key.pdf"), "--answers", "shown"});
  answer({"export", slides, "--out", path("f"), "--format", "svg"});
  const std::string svg = ui::readText(path("f/01-vote.svg"));
  EXPECT_THAT(textOf("sheet.pdf"), HasSubstr("<b>true</b>"));
  EXPECT_THAT(textOf("sheet.pdf") + svg, Not(containsMatch("Certainly|PRIVATE")));
  EXPECT_THAT(svg, Not(HasSubstr("<b>")));
  EXPECT_THAT(textOf("key.pdf"), HasSubstr("Certainly."));
}

TEST_F(Export, BadTexIsRefusedAndItsSceneNamed) {
  const QString slides = fileWith(
      "s.triptych", R"({"format": 2, "scenes": [{}, {"title": "Sums", "text": "$\\summ$"}]})");
  EXPECT_THAT(complaint({"export", slides, "--out", path("s.pdf")}),
              testing::AllOf(HasSubstr("scene 2, \"Sums\""), HasSubstr("\\summ")));
  EXPECT_FALSE(QFile::exists(path("s.pdf")));
}

TEST_F(Export, AWorksheetHidesWhatItsKeyShows) {
  answer({"export", lecture(), "--out", path("sheet.pdf"), "--notes"});
  answer({"export", lecture(), "--out", path("key.pdf"), "--answers", "shown", "--notes"});
  EXPECT_THAT(runProcess("pdfinfo", {path("key.pdf")}).out, containsMatch("Pages: +2\n"));
  EXPECT_THAT(textOf("sheet.pdf"), HasSubstr("<i>plain</i>"));
  for (const char* secret : {"They can lose", "kept back", "wins"}) {
    EXPECT_THAT(textOf("sheet.pdf"), Not(HasSubstr(secret)));
    EXPECT_THAT(textOf("key.pdf"), HasSubstr(secret));
  }
}

TEST_F(Export, AHandoutShowsWhereTheStepsLeadAndAsksForNoClicks) {
  answer({"export", fileWith("s.triptych", R"({"format": 1, "scenes": [
              {"page": "three-player/variants"},
              {"page": "hex/walk", "view": {"step": 0}, "plays_steps": true}]})"),
          "--out", path("s.pdf")});
  EXPECT_THAT(textOf("s.pdf"), Not(HasSubstr("Click")));
  EXPECT_THAT(textOf("s.pdf"), HasSubstr("An arrow points"));
  EXPECT_THAT(textOf("s.pdf"), HasSubstr("leaves at the"));
}

TEST_F(Export, AKeyAnswersTheQuestionWhereItWasAsked) {
  answer({"export", fileWith("k.triptych", R"({"format": 1, "scenes": [{"page": "hats/proof",
              "view": {"step": 2, "answers_hidden": true}}]})"),
          "--out", path("k.pdf"), "--answers", "shown"});
  EXPECT_THAT(textOf("k.pdf"), HasSubstr("Deals: 27"));
}

TEST_F(Export, LongNotesRunOnAndLoseNothing) {
  const QByteArray notes = QByteArray("word ").repeated(2000) + "finis";
  answer({"export",
          fileWith("n.triptych",
                   R"({"format": 1, "scenes": [{"page": "hex/walk", "notes": ")" + notes + "\"}]}"),
          "--out", path("n.pdf"), "--notes"});
  EXPECT_EQ(QByteArray::fromStdString(textOf("n.pdf")).count("word"), 2000);
}

TEST_F(Export, AnAnimationIsNumberedFramesOfOneSize) {
  EXPECT_EQ(answer({"export", lecture(), "--scene", "1", "--frames", "--per-step", "2", "--answers",
                    "shown", "--out", path("f")})["files"]
                .size(),
            7U);
  const QImage first(path("f/frame-0000.png"));
  const QImage last(path("f/frame-0006.png"));
  EXPECT_EQ(first.size(), last.size());
  EXPECT_NE(first, last);
  EXPECT_THAT(complaint({"export", lecture(), "--scene", "1", "--frames", "--answers", "shown",
                         "--out", path("f")}),
              HasSubstr("frame-0004.png"));
}

TEST_F(Export, EveryBuiltInLectureMakesAHandout) {
  for (const QFileInfo& file : QDir(":/lectures").entryInfoList()) {
    answer({"export", file.baseName(), "--out", path("h.pdf"), "--answers", "shown"});
    const auto scenes = Json::parse(ui::readText(file.filePath()))["scenes"].size();
    EXPECT_THAT(runProcess("pdfinfo", {path("h.pdf")}).out,
                containsMatch("Pages: +" + std::to_string(scenes) + "\n"));
    EXPECT_THAT(textOf("h.pdf"), Not(HasSubstr("Working…")));
  }
}

TEST_F(Export, MistakesAreNamed) {
  EXPECT_THAT(complaint({"export", "--out", path("x")}), HasSubstr("LECTURE or --page"));
  EXPECT_THAT(complaint({"export", lecture(), "--out", path("x.svg")}), HasSubstr("--scene"));
  EXPECT_THAT(complaint({"export", lecture(), "--scene", "3", "--out", path("x.svg")}),
              HasSubstr("1 to 2"));
  EXPECT_THAT(complaint({"export", lecture(), "--out", path("x"), "--format", "gif"}),
              HasSubstr("gif"));
  EXPECT_THAT(complaint({"export", lecture(), "--out", lecture()}), HasSubstr("lecture itself"));
  EXPECT_THAT(complaint({fileWith("n.triptych", R"({"format": 3})")}), HasSubstr("newer"));
}

}  // namespace
}  // namespace triptych::test
