#include <QDir>
#include <QDoubleSpinBox>
#include <QImageReader>

#include "tests/support/program_test.h"
#include "tests/support/window_test.h"
#include "ui/kit/files.h"
#include "ui/shell/editor/media_dialog.h"
#include "ui/shell/export/formats.h"
#include "ui/shell/lecture/lecture_file.h"

namespace triptych::test {
namespace {

using namespace ui;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class Exporting : public WindowTest {
 protected:
  Document& document() { return window.workspace().document(); }

  void openLecture(const char* scenes) {
    writeFile(path("l.triptych"), QByteArray(R"({"format": 2, "scenes": )") + scenes + '}');
    window.files().open(path("l.triptych"));
    settle();
  }

  std::string fromMenu(const QString& item, const QStringList& replies) {
    const auto actions = window.findChildren<QAction*>();
    QAction* action = *std::ranges::find(actions, item, &QAction::text);
    return replying(replies, [action] { action->trigger(); });
  }

  std::string textOf(const char* name) { return runProcess("pdftotext", {path(name), "-"}).out; }
};

constexpr const char* kTwoScenes = R"([
    {"title": "Six", "page": "hats/diagram", "notes": "Ask for a vote."},
    {"title": "Seven", "page": "hats/diagram", "view": {"options": {"layout": "ring"}}, "reveal": "Because.", "text": "Why?"}])";

TEST_F(Exporting, EveryFormatOfALectureIsInTheFileMenu) {
  openLecture(kTwoScenes);
  for (const ExportFormat& format : exportFormats()) {
    if (format.subject != ExportSubject::Lecture || format.extension.isEmpty()) continue;
    const QString file = path(format.name + '.' + format.extension);
    fromMenu(format.title + "…", {format.title, file});
    EXPECT_GT(QFileInfo(file).size(), 1000) << format.name.toStdString();
  }
}

TEST_F(Exporting, NotesAndAnswersArePrintedOnlyIfTheyAreTicked) {
  openLecture(kTwoScenes);
  fromMenu("Handout…", {"Handout", path("plain.pdf")});
  EXPECT_THAT(textOf("plain.pdf"),
              AllOf(HasSubstr("Six"), Not(HasSubstr("vote")), Not(HasSubstr("Because"))));
  fromMenu("Handout…", {"Include my private notes|Show the answers, as in a key", path("key.pdf")});
  EXPECT_THAT(textOf("key.pdf"), AllOf(HasSubstr("vote"), HasSubstr("Because")));
  // Slides have their answers by default, and that does not carry over.
  fromMenu("Slides…", {"Worksheet", path("sheet.pdf")});
  EXPECT_THAT(textOf("sheet.pdf"), AllOf(HasSubstr("Why?"), Not(HasSubstr("Because"))));
}

TEST_F(Exporting, AFigureTakesItsFormatAndOptionsFromTheDialog) {
  open("hex/walk");
  fromMenu("&Export figure…", {"TikZ", path("with.tex")});
  fromMenu("&Export figure…", {"TikZ|Leave out the legend", path("without.tex")});
  EXPECT_THAT(readText(path("with.tex")), HasSubstr("the walk"));
  EXPECT_THAT(readText(path("without.tex")),
              AllOf(HasSubstr("tikzpicture"), Not(HasSubstr("the walk"))));
}

TEST_F(Exporting, TheChangeFromTheSceneBeforeCanBeFilmed) {
  needTool("ffmpeg");
  openLecture(kTwoScenes);
  window.director().showScene(1);
  fromMenu("Export an&imation or film…",
           {"GIF film|Film the change from the scene before, instead of the steps", path("t.gif")});
  EXPECT_GT(QImageReader(path("t.gif")).imageCount(), 50);
}

TEST_F(Exporting, AnExportThatIsStoppedLeavesNothingBehind) {
  openLecture(kTwoScenes);
  makeFolder(path("out"));
  for (const ExportFormat& format : exportFormats()) {
    if (format.subject == ExportSubject::Figure) continue;
    ExportRequest request{.lecture = document().lecture()};
    request.pace.report = [](double done) {
      if (done > 0) throw std::runtime_error("stopped");
    };
    EXPECT_THROW(exportTo(path("out/x"), format, request), std::runtime_error)
        << format.name.toStdString();
  }
  EXPECT_TRUE(QDir(path("out")).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot));
}

TEST_F(Exporting, ARangeThatCannotBeUsedKeepsItsDialogOpen) {
  openLecture(
      R"([{"page": "hats/diagram", "range": {"control": "players", "from": 3, "to": 9}, "paper": {"text": "Rules."}}])");
  Scene scene = *document().scene();
  MediaDialog dialog(&window, scene);
  QDoubleSpinBox* to = dialog.findChildren<QDoubleSpinBox*>()[1];
  to->setValue(500);
  dialog.accept();
  EXPECT_EQ(dialog.result(), QDialog::Rejected);
  to->setValue(12);
  dialog.accept();
  EXPECT_EQ(dialog.result(), QDialog::Accepted);
  dialog.applyTo(scene);
  EXPECT_EQ(scene.range, (ControlRange{"players", 3, 12, 1}));
  EXPECT_EQ(scene.paper, OnPaper{.text = "Rules."});
}

TEST_F(Exporting, RangesAndWordingsForPaperAreSaved) {
  openLecture(
      R"([{"page": "hex/random", "range": {"control": "p", "from": 0.4, "to": 0.7, "step": 0.1},
                   "paper": {"printed": false, "text": "T", "answer": "A", "figure": false}}])");
  EXPECT_THAT(document().scene()->range->values(), testing::ElementsAre(0.4, 0.5, 0.6, 0.7));
  writeFile(path("again.triptych"), lectureText(document().lecture()));
  EXPECT_TRUE(loadLecture(path("again.triptych"), window.workspace().catalogue()).lecture ==
              document().lecture());
}

}  // namespace
}  // namespace triptych::test
