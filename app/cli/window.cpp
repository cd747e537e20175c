#include <QStandardPaths>

#include "app/catalogue/catalogue.h"
#include "app/cli/application.h"
#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "core/common/input_error.h"
#include "ui/shell/files/file_kinds.h"
#include "ui/shell/lecture/lecture_file.h"
#include "ui/shell/main_window.h"

namespace triptych::cli {
namespace {

Answer openWindow(const Arguments& arguments) {
  const ui::Page* page =
      arguments.has("--page") ? &ui::pageWithId(catalogue(), arguments.text("--page")) : nullptr;
  const QString file = ui::fileOrBuiltIn(arguments.path("FILE"));
  if (file == "-") throw InputError("the window cannot open standard input; give it a file");
  // Otherwise the window says what is wrong with it.
  const bool hasTerminal = !arguments.has("--from-desktop") && !errorsGoNowhere();
  if (arguments.has("FILE") && hasTerminal) ui::checkOpens(file, catalogue());

  const auto application = startApplication(Screen::Needed);
  ui::MainWindow window(catalogue(),
                        QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation));
  if (page) window.workspace().showPage(*page);
  window.show();
  if (arguments.has("FILE")) window.files().open(file);
  if (page) window.workspace().showPage(*page);
  window.greet(!arguments.has("--page") && !arguments.has("FILE"));
  QApplication::exec();
  return {};
}

}  // namespace

Command windowCommand() {
  return {"triptych",
          "Explore the hat game on cycles, Hex, and the three-player winner-stays game.\n"
          "With no subcommand, it opens the window.",
          {{"FILE",
            "A lecture, a Hex record or a strategy to open, or a built-in lecture such as tour"},
           {"--page", "The page to open, such as hex/walk", "ID"},
           {"--from-desktop", "If the file cannot be opened, say so in the window", "",
            Parameter::Use::Flag}},
          openWindow};
}

}  // namespace triptych::cli
