#include "app/catalogue/catalogue.h"
#include "app/cli/application.h"
#include "app/cli/commands.h"
#include "ui/kit/files.h"
#include "ui/shell/picture.h"

namespace triptych::cli {
namespace {

Answer exportPage(const Arguments& arguments) {
  const ui::Page& page = ui::pageWithId(catalogue(), arguments.text("--page"));
  const QString out = arguments.path("--out");
  const ui::Picture::Format format = ui::formatOf(out);
  const auto application = startApplication(Screen::None);
  const ui::Picture picture(ui::completed(ui::finiteDraft(page, page.initialState)),
                            page.initialView);
  ui::writeFile(out, picture.encode(format, page.title));
  return {"Wrote " + out.toStdString() + '\n', {{"files", {out.toStdString()}}}};
}

}  // namespace

Command exportCommand() {
  using enum Parameter::Use;
  return {"export",
          "Write a page's opening figure to a file",
          {{"--page", "The page, such as hex/walk", "ID", Required},
           {"--out", "The file: .png, .svg or .pdf", "FILE", Required}},
          exportPage};
}

}  // namespace triptych::cli
