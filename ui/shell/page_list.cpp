#include "ui/shell/page_list.h"

#include "ui/kit/widgets/widgets.h"

namespace triptych::ui {

PageList::PageList(Workspace& workspace) {
  QVBoxLayout* column = makeColumn(this, 1);
  for (const Exhibit& exhibit : workspace.catalogue()) {
    QLabel* heading = makeLabel(exhibit.title.toUpper(), "heading");
    heading->setIndent(10);
    column->addSpacing(8);
    column->addWidget(heading);
    column->addSpacing(3);
    for (const Page& page : exhibit.pages) {
      QPushButton* button = makeButton(page.title, "page");
      button->setCheckable(true);
      column->addWidget(button);
      const auto mark = [&workspace, &page, button] {
        button->setChecked(!workspace.showsScene() && &workspace.current().page() == &page);
      };
      connect(button, &QPushButton::clicked, this, [this, &workspace, &page, mark] {
        workspace.showPage(page);
        mark();
        emit pageChosen();
      });
      connect(&workspace, &Workspace::shown, this, mark);
      mark();
    }
  }
}

}  // namespace triptych::ui
