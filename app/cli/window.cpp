#include "app/catalogue/catalogue.h"
#include "app/cli/application.h"
#include "app/cli/commands.h"
#include "ui/shell/main_window.h"

namespace triptych::cli {
namespace {

Answer openWindow(const Arguments& arguments) {
  const ui::Page* page =
      arguments.has("--page") ? &ui::pageWithId(catalogue(), arguments.text("--page")) : nullptr;
  const auto application = startApplication(Screen::Needed);
  ui::MainWindow window(catalogue());
  if (page) window.workspace().showPage(*page);
  window.show();
  QApplication::exec();
  return {};
}

}  // namespace

Command windowCommand() {
  return {"triptych",
          "Explore the hat game on cycles, Hex, and the three-player winner-stays game.\n"
          "With no subcommand, it opens the window.",
          {{"--page", "The page to open, such as hex/walk", "ID"}},
          openWindow};
}

}  // namespace triptych::cli
