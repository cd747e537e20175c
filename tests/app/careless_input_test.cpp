#include <sys/stat.h>

#include <QProcess>

#include <filesystem>

#include "tests/support/cases.h"
#include "tests/support/program_test.h"
#include "ui/kit/files.h"

namespace triptych::test {
namespace {

using testing::HasSubstr;
using CarelessInput = ProgramTest;

#ifdef Q_OS_UNIX
TEST_F(CarelessInput, APipeIsNotReplacedByAFile) {
  ASSERT_EQ(mkfifo(qPrintable(path("pipe.pdf")), 0600), 0);
  EXPECT_THAT(complaint({"hex", "convert", "(;B[a1])", "--out", path("pipe.pdf")}),
              HasSubstr("not a regular file"));
  EXPECT_THAT(complaint({"export", "--page", "hex/walk", "--out", path("pipe.pdf")}),
              HasSubstr("not a regular file"));
  EXPECT_TRUE(std::filesystem::is_fifo(path("pipe.pdf").toStdString()));
}
#endif

TEST_F(CarelessInput, AnotherProgramsFileIsRefusedWithTheFormatsThatAreRead) {
  answer({"export", "--page", "hex/walk", "--out", path("a.pdf")});
  answer({"export", "--page", "hex/walk", "--out", path("a.png")});
  const QString ludii =
      fileWith("trial.txt", "game=/lud/board/Hex.lud\nMove=[Move:mover=1,to=12]\n");
  for (const QString& file : {path("a.pdf"), path("a.png"), ludii}) {
    for (const QStringList& command : {QStringList{file},
                                       {"hats", "check", file},
                                       {"hex", "show", file},
                                       {"export", file, "--out", path("x")}})
      EXPECT_THAT(complaint(command), HasSubstr("It reads lectures (.triptych), Hex records"));
  }
}

TEST_F(CarelessInput, AFormatThatCannotBeWrittenDoesNotBecomeAFolder) {
  for (const char* name : {"x.htm", "x.EPS", "x.jpg", "x.pptx"}) {
    EXPECT_THAT(complaint({"export", "tour", "--out", path(name)}), HasSubstr("does not export"));
    EXPECT_FALSE(QFile::exists(path(name)));
  }
  EXPECT_THAT(complaint({"export", "--page", "hex/walk", "--frames", "--out", path("x.avi")}),
              HasSubstr("does not export"));
  answer({"export", caseFile("one-walk-scene.triptych"), "--out", path("week.2")});
}

TEST_F(CarelessInput, TextIsDecodedStrictlyAndEncodingsAreNotGuessed) {
  EXPECT_THAT(
      complaint({"hats", "check", fileWith("s.txt", "Caf\xe9\n111111111\n111111111\n111111111")}),
      HasSubstr("not UTF-8"));
  EXPECT_THAT(complaint({"hex", "show", caseFile("shift-jis-no-ca.sgf")}),
              HasSubstr("CA[Shift_JIS]"));
  const QByteArray named =
      ui::readBytes(caseFile("shift-jis-no-ca.sgf")).insert(2, "CA[Shift_JIS]");
  EXPECT_EQ(answer({"hex", "show", fileWith("named.sgf", named)})["white"],
            Json::array({"b2", "d4"}));
  EXPECT_EQ(answer({"hex", "show", caseFile("ca-aliases.sgf")})["games"], 2);
  answer(
      {"export",
       fileWith("r.triptych", R"({"format": 1, "scenes": [{"page": "hex/walk", "title": "�"}]})"),
       "--out", path("r.pdf")});
}

TEST_F(CarelessInput, AnEngineWhoseClientHasGoneStopsThinking) {
  // The reader takes one line and leaves. The shell then waits for the engine, which has not solved
  // 11×11.
  const Outcome outcome = runProcess("sh", {"-c", R"("$0" hex gtp | head -n 1)", TRIPTYCH_PROGRAM},
                                     "name\ndfpn-solve-state black\n");
  EXPECT_EQ(outcome.out, "= Triptych\n");
}

TEST_F(CarelessInput, AnEngineLoadsARecordFromItsFile) {
  fileWith("won.sgf", "(;SZ[1];W[a1])");
  QProcess engine;
  engine.setWorkingDirectory(path("."));
  engine.start(TRIPTYCH_PROGRAM, {"hex", "gtp"});
  engine.write("loadsgf won.sgf\nfinal_score\nquit\n");
  ASSERT_TRUE(engine.waitForFinished());
  EXPECT_EQ(engine.readAllStandardOutput().toStdString(), "= \n\n= W+\n\n= \n\n");
}

}  // namespace
}  // namespace triptych::test
