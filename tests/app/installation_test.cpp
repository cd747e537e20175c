#include <QDirIterator>
#include <QRegularExpression>

#include "tests/support/cases.h"
#include "tests/support/program_test.h"
#include "ui/kit/files.h"

namespace triptych::test {
namespace {

using Installation = ProgramTest;

#ifdef Q_OS_LINUX
TEST_F(Installation, GivesADesktopProgramThatCarriesItsLectures) {
  const QDir prefix(path("mes outils d'été"));
  ASSERT_EQ(
      runProcess(TRIPTYCH_CMAKE, {"--install", TRIPTYCH_BUILD, "--prefix", prefix.path()}).status,
      0);
  for (const char* file :
       {"share/applications/org.triptych.Triptych.desktop",
        "share/icons/hicolor/scalable/apps/org.triptych.Triptych.svg",
        "share/metainfo/org.triptych.Triptych.metainfo.xml",
        "share/mime/packages/org.triptych.Triptych.xml", "share/man/man1/triptych.1.gz"})
    EXPECT_TRUE(prefix.exists(file)) << file;
  EXPECT_THAT(ui::readText(prefix.filePath("share/metainfo/org.triptych.Triptych.metainfo.xml")),
              testing::HasSubstr("<release version=\"" TRIPTYCH_VERSION));

  runProcess(prefix.filePath("bin/triptych"),
             {"export", "tour", "--scene", "1", "--out", path("first.svg")});
  EXPECT_THAT(ui::readText(path("first.svg")), testing::HasSubstr("</svg>"));
}

TEST_F(Installation, UnderAPrefixOfItsOwnLeavesGoRecordsToGo) {
  ASSERT_EQ(
      runProcess(TRIPTYCH_CMAKE, {"--install", TRIPTYCH_BUILD, "--prefix", path("opt")}).status, 0);
  ASSERT_EQ(runProcess("update-mime-database", {path("opt/share/mime")}).status, 0);
  const auto typeOf = [this](const QString& file) {
    return runProcess("env", {"XDG_DATA_DIRS=" + path("opt/share") + ":/usr/share", "gio", "info",
                              "--attributes=standard::content-type", file})
        .out;
  };
  EXPECT_THAT(typeOf(caseFile("go-record.sgf")), testing::HasSubstr("application/x-go-sgf"));
  EXPECT_THAT(typeOf(fileWith("old.sgf", "(;SZ[19];B[pd])")), testing::HasSubstr("x-go-sgf"));
  EXPECT_THAT(typeOf(caseFile("three-games.sgf")), testing::HasSubstr("application/x-hex-sgf"));
}
#endif

TEST_F(Installation, TheManualPageHasEveryCommandWithItsOptions) {
  const QString page = QString::fromStdString(ui::readText(TRIPTYCH_SOURCE "/packaging/triptych.1"))
                           .remove(QRegularExpression(R"(\\f[BIR]|\\)"));
  const QRegularExpression subcommand(R"(\n  ([a-z][a-z-]+)  )");
  const QRegularExpression option(R"(\n {2,10}(--(?!json)[a-z-]+))");
  QList<QStringList> commands{{}};
  int checked = 0;
  for (qsizetype k = 0; k < commands.size(); ++k) {
    const QStringList words = commands[k];
    const QString help = QString::fromStdString(run(words + QStringList{"--help"}).out);
    for (const QRegularExpressionMatch& match : subcommand.globalMatch(help))
      commands << words + QStringList{match.captured(1)};
    if (help.contains("Subcommands:", Qt::CaseInsensitive)) continue;
    const QString line = page.section(".TP\n" + words.join(' ') + ' ', 1).section('\n', 0, 0);
    EXPECT_FALSE(line.isEmpty()) << words.join(' ').toStdString();
    for (const QRegularExpressionMatch& match : option.globalMatch(help)) {
      EXPECT_THAT(line.toStdString(), testing::HasSubstr(match.captured(1).toStdString()));
      ++checked;
    }
  }
  EXPECT_GT(checked, 30);
}

}  // namespace
}  // namespace triptych::test
