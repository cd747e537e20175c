// Slides, worksheets, animations and fitted figures, from the command line.

#include <gmock/gmock.h>

#include <QDir>
#include <QImageReader>
#include <QProcess>
#include <QScopeGuard>

#include "app/catalogue/catalogue.h"
#include "tests/support/matchers.h"
#include "tests/support/program_test.h"
#include "tests/support/window_test.h"
#include "ui/kit/files.h"

namespace triptych::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class Formats : public ProgramTest {
 protected:
  QString lectureOf(const QByteArray& scenes) const {
    return fileWith("l.triptych", R"({"format": 2, "scenes": [)" + scenes + "]}");
  }

  /// The text of each page.
  std::vector<std::string> pagesOf(const QString& lecture, const QStringList& options) const {
    answer(QStringList{"export", lecture, "--out", path("x.pdf")} + options);
    std::vector<std::string> pages;
    for (const QString& page :
         QString::fromStdString(runProcess("pdftotext", {"-layout", path("x.pdf"), "-"}).out)
             .split('\f'))
      pages.push_back(page.simplified().toStdString());
    pages.pop_back();
    return pages;
  }

  QString questions() const {
    return lectureOf(R"(
        {"title": "Unprinted", "text": "Talk.", "paper": {"text": "The rules are these."}},
        {"id": "mean", "title": "Length", "page": "three-player/states", "task": {"ask": "mean", "marks": 3}, "notes": "PRIVATE"},
        {"id": "play", "title": "Screen", "task": {"choices": ["a", "b"], "correct": 1}, "paper": {"printed": false}},
        {"id": "draw", "title": "Draw", "text": "Click.", "reveal": "On screen.", "task": {"choices": ["Yes", "No"], "correct": 2},
         "paper": {"text": "Can Hex be drawn?", "answer": "Never."}})");
  }
};

TEST_F(Formats, SlidesHaveAPageForEachClick) {
  const QString lecture = lectureOf(R"(
      {"text": "One\n\n. . .\n\nTwo", "reveal": "Three", "notes": "PRIVATE"},
      {"page": "hex/walk", "view": {"step": 0}, "stops": [2, 5]},
      {"task": {"choices": ["Yes", "No"], "correct": 2}, "reveal": "Never."})");
  EXPECT_THAT(
      pagesOf(lecture, {"--layout", "slides"}),
      ElementsAre("One 1/3", "One Two 1/3", "One Two Answer Three 1/3", HasSubstr("2/3"),
                  HasSubstr("2/3"), HasSubstr("2/3"), Not(HasSubstr("Never")), HasSubstr("Never")));
  EXPECT_THAT(runProcess("pdfinfo", {path("x.pdf")}).out, containsMatch("Page size: +960 x 540"));
  EXPECT_THAT(pagesOf(lecture, {"--layout", "slides", "--answers", "hidden"}),
              AllOf(testing::SizeIs(6), testing::Each(Not(containsMatch("Three|Never")))));
}

TEST_F(Formats, AWorksheetAndItsKeyHaveTheSameQuestions) {
  const auto joined = [this](const QStringList& options) {
    std::string text;
    for (const std::string& page :
         pagesOf(questions(), QStringList{"--layout", "worksheet"} + options))
      text += page;
    return text;
  };
  const auto hasTheQuestions =
      AllOf(HasSubstr("The rules are these."), HasSubstr("1. Length"), HasSubstr("2. Draw"),
            HasSubstr("Can Hex be drawn?"), HasSubstr("4 marks in all"),
            Not(containsMatch("Screen|Click|PRIVATE|Talk")));
  EXPECT_THAT(joined({}),
              AllOf(hasTheQuestions, HasSubstr("Name:"), Not(containsMatch("62/5|Never"))));
  EXPECT_THAT(joined({"--answers", "shown"}),
              AllOf(hasTheQuestions, HasSubstr("62/5"), HasSubstr("Never.")));
  EXPECT_THAT(joined({"--tasks", "draw, 3"}),
              AllOf(HasSubstr("1. Screen"), HasSubstr("2. Draw"), Not(HasSubstr("Length"))));
  EXPECT_THAT(complaint({"export", questions(), "--out", path("x.pdf"), "--layout", "worksheet",
                         "--tasks", "1"}),
              HasSubstr("\"1\" is not"));
}

TEST_F(Formats, AStudentsCopyHasNoAnswerForPaperEither) {
  answer({"assign", questions(), "--out", path("copy.triptych")});
  EXPECT_THAT(ui::readText(path("copy.triptych")),
              AllOf(HasSubstr("Can Hex be drawn?"), Not(HasSubstr("Never"))));
}

TEST_F(Formats, NoFigureOfAWorksheetAnswersAnotherQuestion) {
  const QString lecture = lectureOf(R"(
      {"id": "a", "page": "three-player/states", "task": {"ask": "mean"}},
      {"id": "b", "page": "three-player/derivation", "view": {"step": "last"}, "task": {"choices": ["x", "y"], "correct": 1}},
      {"id": "c", "page": "three-player/states", "task": {"goal": {"mean": "62/5"}}, "paper": {"text": "Look."}})");
  EXPECT_THAT(pagesOf(lecture, {"--layout", "worksheet"}),
              testing::Each(Not(containsMatch("62/5|57/5|12\\.4"))));
}

TEST_F(Formats, HiddenSlidesDoNotAnswerTheirNeighbours) {
  const QString lecture = lectureOf(R"(
      {"page": "three-player/states", "task": {"ask": "mean"}},
      {"page": "three-player/states", "text": "It lasts {{mean}} games."},
      {"page": "three-player/derivation", "view": {"step": "last"}})");
  EXPECT_THAT(pagesOf(lecture, {"--layout", "slides"}), testing::Contains(HasSubstr("62/5 games")));
  EXPECT_THAT(pagesOf(lecture, {"--layout", "slides", "--answers", "hidden"}),
              ElementsAre(Not(HasSubstr("62")), Not(HasSubstr("62")), HasSubstr("left out")));
}

TEST_F(Formats, AGoalOnPaperStillQuotesItsFacts) {
  const QString lecture = lectureOf(R"(
      {"page": "three-player/states", "task": {"goal": {"mean": 7}}, "paper": {"text": "It lasts {{mean}} games."}})");
  EXPECT_THAT(pagesOf(lecture, {"--layout", "worksheet"}), ElementsAre(HasSubstr("62/5 games")));
}

TEST_F(Formats, ATaskThatVariesIsExportedAsItsStudentGetsIt) {
  const auto figureFor = [this](const QByteArray& student) {
    const QString copy = fileWith(
        "copy.triptych", R"({"format": 2, "homework": true, "student": ")" + student + R"(",
        "scenes": [{"id": "v", "page": "hats/diagram", "state": {"strategy": {"kind": "random", "players": 4}},
                    "task": {"ask": "defeats", "varies": true}}]})");
    answer({"export", copy, "--scene", "1", "--figure-only", "--out", path("x.svg")});
    return ui::readBytes(path("x.svg"));
  };
  EXPECT_EQ(figureFor("Student A"), figureFor("student a"));
  EXPECT_NE(figureFor("Student A"), figureFor("Student B"));
}

TEST_F(Formats, AnInterruptedExportLeavesNothing) {
  if (kIsWindows) GTEST_SKIP() << "Qt cannot send Ctrl+C to a process on Windows.";
  QProcess program;
  program.start(TRIPTYCH_PROGRAM, {"export", "--page", "hex/walk", "--frames", "--per-step", "60",
                                   "--out", path("frames")});
  while (!QFileInfo::exists(path("frames"))) ASSERT_FALSE(program.waitForFinished(5));
  program.terminate();
  ASSERT_TRUE(program.waitForFinished());
  EXPECT_EQ(program.exitStatus(), QProcess::CrashExit);
  EXPECT_TRUE(QDir(path("")).isEmpty());
}

TEST_F(Formats, ACoursesWorksheetIsShortAndAsksForNoClicks) {
  for (const char* course : {"tour", "hats-lecture", "hex-lecture", "three-player-lecture"})
    for (const char* answers : {"hidden", "shown"})
      EXPECT_THAT(pagesOf(course, {"--layout", "worksheet", "--answers", answers}),
                  AllOf(testing::SizeIs(testing::Le(4)),
                        testing::Each(Not(containsMatch("[Cc]lick|[Dd]rag|slide")))))
          << course;
}

TEST_F(Formats, AnAnimationIsAVectorPageForEachStepOrAFilm) {
  const QString lecture =
      lectureOf(R"({"page": "hats/diagram", "state": {"strategy": {"kind": "chi3", "players": 5}}},
                                       {"page": "hex/walk", "state": {"board": {"columns": 2, "rows": 2, "filled": true, "seed": 1}}})");
  EXPECT_EQ(pagesOf(lecture, {"--scene", "1", "--frames"}).size(), 4U);
  EXPECT_THAT(runProcess("pdfimages", {"-list", path("x.pdf")}).out, Not(HasSubstr("image")));

  answer({"export", lecture, "--scene", "2", "--frames", "--out", path("-f.gif")});
  QImageReader gif(path("-f.gif"));
  EXPECT_GT(gif.imageCount(), 10);
  const QImage first = gif.read();
  QImage last;
  while (gif.canRead()) last = gif.read();
  EXPECT_NE(first, last);

  answer({"export", lecture, "--scene", "2", "--transition", "--out", path("t.mp4")});
  EXPECT_THAT(runProcess("ffprobe", {path("t.mp4")}).error,
              containsMatch("h264.*yuv420p.*1200x780"));
  EXPECT_THAT(
      complaint({"export", lecture, "--scene", "1", "--transition", "--out", path("u.mp4")}),
      HasSubstr("the one before"));
}

TEST_F(Formats, WithoutFfmpegAFilmSaysHowToGetIt) {
  const auto restore = qScopeGuard([usual = qgetenv("PATH")] { qputenv("PATH", usual); });
  qputenv("PATH", path("").toLocal8Bit());
  EXPECT_THAT(complaint({"export", "--page", "hex/walk", "--frames", "--out", path("f.mp4")}),
              HasSubstr("apt install ffmpeg"));
  EXPECT_FALSE(QFile::exists(path("f.mp4")));
}

TEST_F(Formats, AFigureFitsAWidthAndSaysIfItsLabelsCannotBeRead) {
  const auto smallestType = [this] {
    double smallest = 1000;
    for (const auto& match : QRegularExpression(R"re(font-size="([\d.]+)")re")
                                 .globalMatch(QString::fromStdString(ui::readText(path("f.svg")))))
      smallest = std::min(smallest, 0.75 * match.captured(1).toDouble());
    return smallest;
  };
  answer({"export", "--page", "hex/small-boards", "--out", path("f.svg"), "--width", "3.5in"});
  EXPECT_THAT(ui::readText(path("f.svg")), HasSubstr(R"(width="336")"));
  EXPECT_GE(smallestType(), 6);
  EXPECT_THAT(
      run({"export", "--page", "three-player/states", "--out", path("f.svg"), "--width", "40mm"})
          .error,
      HasSubstr("cm would suit it"));
  EXPECT_THAT(complaint({"export", "--page", "hex/walk", "--out", path("f.svg"), "--width", "8"}),
              HasSubstr("cm, mm, in or pt"));
}

TEST_F(Formats, ALecturersOwnTexIsNeitherInTheWayNorReplaced) {
  const QString lecture = lectureOf(R"({"title": "Intro", "page": "hex/walk"})");
  ui::makeFolder(path("f"));
  fileWith("f/01-intro.tex", "mine");
  fileWith("f/07-end.tex", "mine");
  answer({"export", lecture, "--out", path("f")});
  EXPECT_THAT(complaint({"export", lecture, "--out", path("f"), "--format", "tikz"}),
              HasSubstr("not made by Triptych"));
  EXPECT_EQ(ui::readText(path("f/01-intro.tex")), "mine");
}

TEST_F(Formats, EveryControlOfEveryPageCanRunOverARange) {
  int controls = 0;
  for (const ui::Page* page : ui::allPages(catalogue()))
    for (const ui::Dial& dial : page->dials) {
      const Json range{
          {"control", dial.id}, {"from", dial.scale.least}, {"to", dial.scale.least + 1}};
      answer({"export",
              lectureOf(
                  QByteArray::fromStdString(Json{{"page", page->id()}, {"range", range}}.dump())),
              "--out", path("r.html")});
      EXPECT_THAT(ui::readText(path("r.html")),
                  HasSubstr("aria-label=\"" + dial.name.toStdString()));
      ++controls;
    }
  EXPECT_GE(controls, 10);
  EXPECT_THAT(
      complaint(
          {"export",
           lectureOf(R"({"page": "hex/random", "range": {"control": "N", "from": 1, "to": 2}})"),
           "--out", path("r.html")}),
      HasSubstr("it has side and p"));
}

TEST_F(Formats, AnOptionThatAFormatCannotUseIsRefused) {
  for (const auto& [name, options, advice] :
       {std::tuple{"x.pdf", QStringList{"--layout", "poster"}, "pages, slides or worksheet"},
        {"x.html", {"--layout", "slides"}, "a .pdf"},
        {"x.pdf", {"--layout", "slides", "--notes"}, "a handout"},
        {"x.html", {"--width", "8cm"}, "figures"},
        {"x.pdf", {"--tasks", "1"}, "--layout worksheet"},
        {"x.gif", {"--scene", "1"}, "--frames"}})
    EXPECT_THAT(complaint(QStringList{"export", "tour", "--out", path(name)} + options),
                HasSubstr(advice));
  EXPECT_TRUE(QDir(path("")).isEmpty());
}

}  // namespace
}  // namespace triptych::test
