#include "app/cli/application.h"

#include <QFileInfo>

#include <clocale>

#include "core/common/input_error.h"

namespace triptych::cli {

std::unique_ptr<QApplication> startApplication(Screen screen) {
#ifdef Q_OS_WIN
  // A display is always at hand here. FreeType measures text as it does on Linux.
  qputenv("QT_QPA_PLATFORM", "windows:fontengine=freetype");
#else
  if (screen == Screen::None) qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
  if (screen == Screen::None) {
    qunsetenv("QT_QPA_PLATFORMTHEME");  // A desktop's theme would look for its display.
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString& message) {
      if (type == QtFatalMsg) std::fputs(qPrintable(message + '\n'), stderr);
    });
  }
#ifdef Q_OS_LINUX
  // Qt would abort, with advice to reinstall.
  if (std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                          qEnvironmentVariableIsEmpty))
    throw InputError(
        "there is no display for the window; --help lists the commands that need none");
  // Under Wayland Qt crashes unless some folder for keyboard layouts exists, though it reads none.
  if (!QFileInfo::exists("/usr/share/X11/xkb")) qputenv("XKB_CONFIG_EXTRA_PATH", "/");
#endif
  static std::string name = "triptych";
  static int argc = 1;
  static std::array<char*, 2> argv{name.data(), nullptr};
  auto application = std::make_unique<QApplication>(argc, argv.data());
  QApplication::setOrganizationName("triptych");
  QApplication::setApplicationName("triptych");
  QApplication::setDesktopFileName("org.triptych.Triptych");  // How Wayland finds the icon.
  std::setlocale(LC_NUMERIC, "C");  // Qt has just set the user's locale, whose 0,5 breaks JSON.
  return application;
}

}  // namespace triptych::cli
