#include "ui/shell/sidebar.h"

#include <QButtonGroup>
#include <QLineEdit>

#include "ui/kit/widgets/scroller.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/shell/lecture/scene_strip.h"
#include "ui/shell/page_list.h"

namespace triptych::ui {

Sidebar::Sidebar(Director& director, Thumbnails& thumbnails)
    : director_(director), tabs_(new QStackedWidget) {
  setObjectName("sidebar");
  auto* exhibits = new QWidget;
  QVBoxLayout* list = makeColumn(exhibits, 0);
  auto* pages = new PageList(director.workspace());
  connect(pages, &PageList::pageChosen, this, &Sidebar::pageChosen);
  list->addWidget(new Scroller(pages), 100);
  list->addStretch(1);
  list->addWidget(makeParagraph(tr("What you do on these pages is kept when you quit."), "small"));
  tabs_->addWidget(exhibits);
  tabs_->addWidget(makeLectureTab(director, thumbnails));

  auto* group = new QButtonGroup(this);
  QHBoxLayout* heads = makeRow({}, 0);
  for (const QString& name : {tr("Exhibits"), tr("Lecture")}) {
    QPushButton* head = makeButton(name, "tab");
    head->setCheckable(true);
    group->addButton(head, heads->count());
    heads->addWidget(head);
  }
  group->button(0)->setChecked(true);
  connect(group, &QButtonGroup::idClicked, this, [this](int tab) { turnTo(tab == 1); });
  connect(tabs_, &QStackedWidget::currentChanged, this,
          [group](int tab) { group->button(tab)->setChecked(true); });
  connect(&director.workspace(), &Workspace::shown, this,
          [this] { tabs_->setCurrentIndex(director_.workspace().showsScene() ? 1 : 0); });

  QVBoxLayout* column = makeColumn(this, 6, {8, 8, 8, 10});
  column->addLayout(heads);
  column->addWidget(tabs_, 1);
}

void Sidebar::turnTo(bool lecture) {
  Workspace& workspace = director_.workspace();
  if (lecture && !workspace.showsScene()) director_.resume();
  if (!lecture && workspace.showsScene()) workspace.showPage(workspace.bench().page());
  tabs_->setCurrentIndex(lecture ? 1 : 0);
}

QWidget* Sidebar::makeLectureTab(Director& director, Thumbnails& thumbnails) {
  Document& document = director.document();
  auto* title = new QLineEdit;
  title->setAccessibleName(tr("Lecture title"));
  title->setPlaceholderText(tr("Lecture title"));
  connect(title, &QLineEdit::textEdited, &document, &Document::setTitle);
  connect(title, &QLineEdit::returnPressed, this, &Sidebar::typingFinished, Qt::QueuedConnection);

  QPushButton* add = makeButton(tr("+ Copy"));
  add->setToolTip(toolTipFor(tr("Add a copy of what is on show as a scene"), Qt::Key_S));
  QPushButton* addText = makeButton(tr("+ Slide"));
  addText->setToolTip(toolTipFor(tr("Add a slide of text"), Qt::CTRL | Qt::Key_M));
  auto* up = new IconButton("up", tr("Move the scene up"), Qt::ALT | Qt::Key_Up);
  auto* down = new IconButton("down", tr("Move the scene down"), Qt::ALT | Qt::Key_Down);
  auto* remove = new IconButton("delete", tr("Delete the scene"), Qt::CTRL | Qt::Key_Delete);
  QPushButton* present = makeButton(tr("Present"), "primary");
  present->setToolTip(toolTipFor(tr("Go full screen"), Qt::Key_F5));
  connect(add, &QPushButton::clicked, this, &Sidebar::addRequested);
  connect(addText, &QPushButton::clicked, this, &Sidebar::addTextRequested);
  connect(up, &IconButton::clicked, this, [&document] { document.moveBy(-1); });
  connect(down, &IconButton::clicked, this, [&document] { document.moveBy(1); });
  connect(remove, &IconButton::clicked, &document, &Document::remove);
  connect(present, &QPushButton::clicked, this, &Sidebar::presentRequested);

  const auto refresh = [=, &document] {
    if (title->text() != document.lecture().title) {
      title->setText(document.lecture().title);
      title->setCursorPosition(0);
    }
    up->setEnabled(document.index() > 0);
    down->setEnabled(document.index() + 1 < document.lecture().size());
    remove->setEnabled(document.scene() != nullptr);
    const bool isRead = document.scene() != nullptr && !document.isEditing();
    title->setReadOnly(isRead);
    for (QWidget* tool : std::initializer_list<QWidget*>{add, addText, up, down, remove})
      tool->setHidden(isRead);
  };
  connect(&document, &Document::changed, this, refresh);

  auto* tab = new QWidget;
  QVBoxLayout* column = makeColumn(tab, 6);
  column->addWidget(title);
  column->addWidget(new SceneStrip(director, thumbnails), 1);
  column->addLayout(makeRow({addText, add}, 4));
  column->addLayout(makeRow({up, down, nullptr, remove}, 0));
  column->addWidget(present);
  refresh();  // Only now, since a button without a parent would be shown as a window.
  return tab;
}

}  // namespace triptych::ui
