#include <gmock/gmock.h>

#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>

#include <clocale>

int main(int argc, char** argv) {
  testing::InitGoogleMock(&argc, argv);
  // The tests, and the programs they start, must not touch the user's settings or recovery files.
  const QTemporaryDir home;
  for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
    qputenv(name, home.path().toLocal8Bit());
  QSettings::setDefaultFormat(QSettings::IniFormat);  // Not the registry, on Windows.
  QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home.path());
  qputenv("QT_QPA_PLATFORM", "offscreen");
  qunsetenv("QT_QPA_PLATFORMTHEME");
  const QApplication application(argc, argv);
  QApplication::setOrganizationName("triptych-tests");
  std::setlocale(LC_NUMERIC, "C");
  return RUN_ALL_TESTS();
}
