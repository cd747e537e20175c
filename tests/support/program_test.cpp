#include "tests/support/program_test.h"

#include <nlohmann/json.hpp>

#include <QProcess>
#include <QStandardPaths>

#include "ui/kit/files.h"

namespace triptych::test {

void needTool(const QString& name) {
  if (!kIsWindows || !QStandardPaths::findExecutable(name).isEmpty()) return;
  [&] { GTEST_SKIP() << "The rest needs " << name.toStdString() << '.'; }();
  // GoogleTest takes this to mean that the test's end has been reported already.
  throw testing::AssertionException({testing::TestPartResult::kSkip, __FILE__, __LINE__, ""});
}

Outcome runProcess(const QString& program, const QStringList& arguments, const QByteArray& input) {
  if (!program.contains('/')) needTool(program);
  QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
  for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
    environment.remove(name);
  QProcess process;
  process.setProcessEnvironment(environment);
  process.start(program, arguments);
  process.write(input);
  process.closeWriteChannel();
  EXPECT_TRUE(process.waitForFinished(300'000)) << process.errorString().toStdString();
  EXPECT_EQ(process.exitStatus(), QProcess::NormalExit);
  return {process.exitCode(), process.readAllStandardOutput().toStdString(),
          process.readAllStandardError().toStdString()};
}

Outcome ProgramTest::run(const QStringList& arguments, const QByteArray& input) {
  return runProcess(TRIPTYCH_PROGRAM, arguments, input);
}

Json ProgramTest::answer(const QStringList& arguments, const QByteArray& input) {
  const Outcome outcome = run(arguments + QStringList{"--json"}, input);
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.error, "");
  return Json::parse(outcome.out);
}

std::string ProgramTest::complaint(const QStringList& arguments, const QByteArray& input) {
  const Outcome outcome = run(arguments, input);
  EXPECT_NE(outcome.status, 0);
  EXPECT_EQ(outcome.out, "");
  EXPECT_EQ(std::ranges::count(outcome.error, '\n'), 1) << outcome.error;
  return outcome.error;
}

QString ProgramTest::fileWith(const QString& name, const QByteArray& bytes) const {
  ui::writeFile(path(name), bytes);
  return path(name);
}

}  // namespace triptych::test
