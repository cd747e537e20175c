// The real program, on an X server of the test's own, is typed at and then killed.

#include <gmock/gmock.h>

#include <QDir>
#include <QProcess>

#include "app/catalogue/catalogue.h"
#include "tests/support/program_test.h"
#include "tests/support/window_test.h"
#include "ui/kit/files.h"
#include "ui/shell/lecture/lecture_file.h"

namespace triptych::test {
namespace {

class Recovery : public ProgramTest {
 protected:
  void SetUp() override {
    needTool("Xvfb");
    server_.start("Xvfb", {"-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x720x24"});
    ASSERT_TRUE(eventually([&] { return server_.canReadLine(); })) << "Xvfb did not start";
    environment_.insert("DISPLAY", ':' + server_.readLine().trimmed());
    environment_.insert("QT_QPA_PLATFORM", "xcb");
    environment_.insert("XDG_DATA_HOME", path("data"));
  }
  void TearDown() override {
    server_.terminate();
    server_.waitForFinished();
  }

  void start(QProcess& process, const QString& program, const QStringList& arguments) const {
    process.setProcessEnvironment(environment_);
    process.start(program, arguments);
  }
  /// Waits for the program's window of that title, and presses keys in it.
  void press(const QProcess& program, const QString& title, const QStringList& keys) const {
    QProcess xdotool;
    start(xdotool, "xdotool",
          QStringList{"search", "--sync", "--all", "--onlyvisible", "--pid",
                      QString::number(program.processId()), "--name", title, "windowfocus",
                      "--sync", "sleep", "0.5", "key", "--window", "0"} +
              keys);
    ASSERT_TRUE(xdotool.waitForFinished(60'000));
  }
  static void kill(QProcess& program) {
    program.kill();
    program.waitForFinished();
  }

  int copiesHolding(const char* text) const {
    const QFileInfoList files =
        QDir(path("data/triptych/triptych/recovery")).entryInfoList({"*.json"});
    return static_cast<int>(std::ranges::count_if(files, [&](const QFileInfo& file) {
      return ui::readText(file.filePath()).contains(text);
    }));
  }

 private:
  QProcess server_;
  QProcessEnvironment environment_ = QProcessEnvironment::systemEnvironment();
};

TEST_F(Recovery, AKilledWindowsWorkIsOfferedBackAndALivingOnesIsLeftAlone) {
  const QString file = fileWith("killed.triptych", R"({"format": 1, "scenes": []})");
  QProcess killed;
  start(killed, TRIPTYCH_PROGRAM, {file});
  press(killed, "Triptych", {"minus", "s"});
  ASSERT_TRUE(eventually([&] { return copiesHolding("Round table") == 1; }));
  ASSERT_TRUE(eventually([&] { return copiesHolding(R"("modified":true)") == 1; }));

  QProcess living;
  start(living, TRIPTYCH_PROGRAM, {fileWith("living.triptych", R"({"format": 1, "scenes": []})")});
  press(living, "Triptych", {"s"});
  ASSERT_TRUE(eventually([&] { return copiesHolding(R"("modified":true)") == 2; }));
  kill(killed);

  QProcess next;
  start(next, TRIPTYCH_PROGRAM, {});
  press(next, "^Recover", {"Return"});
  press(next, "killed", {"ctrl+s", "ctrl+q"});
  ASSERT_TRUE(next.waitForFinished());
  const ui::Lecture lecture = ui::loadLecture(file, catalogue()).lecture;
  ASSERT_EQ(lecture.size(), 1);
  EXPECT_EQ(lecture[0].state.json()["strategy"]["players"], 5);
  EXPECT_EQ(copiesHolding("killed.triptych"), 0);
  EXPECT_EQ(copiesHolding("living.triptych"), 1);
  kill(living);
}

}  // namespace
}  // namespace triptych::test
