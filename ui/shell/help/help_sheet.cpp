#include "ui/shell/help/help_sheet.h"

#include <QGridLayout>

#include "ui/kit/paint/style.h"
#include "ui/kit/widgets/scroller.h"
#include "ui/kit/widgets/widgets.h"

namespace triptych::ui {
namespace {

QGridLayout* makeTable(const KeyGroup& group) {
  auto* grid = new QGridLayout;
  grid->setVerticalSpacing(3);
  grid->setHorizontalSpacing(14);
  grid->setColumnStretch(0, 1);
  grid->addWidget(makeLabel(group.title.toUpper(), "heading"), 0, 0, 1, 2);
  for (const QAction* action : group.actions) {
    if (action->shortcut().isEmpty()) continue;
    const int row = grid->rowCount();
    grid->addWidget(makeParagraph(action->iconText().remove("…")), row, 0);
    grid->addWidget(makeLabel(action->shortcut().toString(QKeySequence::NativeText), "key"), row, 1,
                    Qt::AlignRight);
  }
  return grid;
}

}  // namespace

HelpSheet::HelpSheet(const std::vector<KeyGroup>& groups, QWidget* parent) : QDialog(parent) {
  setWindowTitle(tr("Keys"));
  setAttribute(Qt::WA_DeleteOnClose);
  auto* content = new QWidget;
  auto* row = new QHBoxLayout(content);
  row->setSpacing(32);
  std::array<std::pair<int, QVBoxLayout*>, 3> columns;
  for (auto& [lines, column] : columns) row->addLayout(column = makeColumn(nullptr, 10), 1);
  for (const KeyGroup& group : groups) {
    auto& [lines, column] = *std::ranges::min_element(columns, {}, [](auto& c) { return c.first; });
    QGridLayout* table = makeTable(group);
    lines += table->rowCount() + 1;
    column->addLayout(table);
  }
  for (const auto& [lines, column] : columns) column->addStretch();

  QPushButton* close = makeButton(tr("Close"), "primary");
  connect(close, &QPushButton::clicked, this, &QDialog::accept);
  QVBoxLayout* sheet = makeColumn(this, 8, {14, 8, 14, 14});
  sheet->addWidget(new Scroller(content));
  sheet->addLayout(makeRow(
      {makeLabel(
           tr("Tab goes through the controls. The wheel zooms, and dragging the background pans."),
           "muted"),
       nullptr, close}));
  resize((QSize(1100, 690) * appliedStyle().scale).boundedTo(parent->size()));
}

}  // namespace triptych::ui
