#include "ui/shell/editor/markdown_guide.h"

#include <QGridLayout>

#include "ui/kit/widgets/scroller.h"
#include "ui/kit/widgets/widgets.h"

namespace triptych::ui {

QWidget* makeMarkdownGuide() {
  auto* list = new QWidget;
  auto* grid = new QGridLayout(list);
  grid->setContentsMargins(0, 0, 0, 0);
  grid->setColumnStretch(1, 1);
  grid->setVerticalSpacing(9);
  grid->addWidget(makeLabel(QObject::tr("What you can type").toUpper(), "heading"), 0, 0, 1, 2);
  for (const auto& [typed, meaning] :
       {std::pair{"**wins**", QObject::tr("Bold")},
        {"*wins*", QObject::tr("Italic")},
        {"$x^2$", QObject::tr("TeX within a line")},
        {"$$x^2$$", QObject::tr("TeX on a line of its own")},
        {"- item", QObject::tr("A list")},
        {"+ item", QObject::tr("A list that comes click by click")},
        {". . .", QObject::tr("Three spaced dots: what follows waits for a click")},
        {"> **Theorem.**", QObject::tr("A block for a theorem or a definition")},
        {"# Heading", QObject::tr("A heading")},
        {"Ctrl+V", QObject::tr("An image from the clipboard")}}) {
    const int row = grid->rowCount();
    grid->addWidget(makeLabel(typed, "source"), row, 0, Qt::AlignTop);
    grid->addWidget(makeParagraph(meaning, "muted"), row, 1, Qt::AlignTop);
  }
  auto* panel = new QWidget;
  panel->setObjectName("panel");
  QVBoxLayout* column = makeColumn(panel, 0);
  column->addWidget(new Scroller(list), 100);
  column->addStretch(1);
  return panel;
}

}  // namespace triptych::ui
