#include "ui/shell/main_window.h"

#include <QApplication>
#include <QClipboard>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QSettings>

#include "ui/kit/dialogs.h"
#include "ui/kit/files.h"
#include "ui/kit/scroller.h"
#include "ui/kit/widgets.h"
#include "ui/shell/page_list.h"
#include "ui/shell/picture.h"

namespace triptych::ui {
namespace {

// In coarse steps, since each change restyles every widget.
double typeScaleFor(QSize window) {
  const double room = std::min(window.width() / 1280.0, window.height() / 720.0);
  return std::max(1.0, std::floor(room * 0.9 * 4) / 4);
}

QAction* addItem(QMenu* menu, const QString& text, const QList<QKeySequence>& keys,
                 const std::function<void()>& action) {
  QAction* item = menu->addAction(text);
  item->setShortcuts(keys);
  QObject::connect(item, &QAction::triggered, menu, action);
  return item;
}

}  // namespace

MainWindow::MainWindow(const Catalogue& catalogue)
    : workspace_(catalogue), pages_(new QStackedWidget), dark_(QSettings().value("dark").toBool()) {
  setWindowTitle("Triptych");
  setWindowIcon(QIcon(":/icons/triptych.svg"));
  setMinimumSize(900, 560);
  resize(1280, 720);
  restoreGeometry(QSettings().value("geometry").toByteArray());
  updateStyle();

  auto* sidebar = new QFrame;
  sidebar->setObjectName("sidebar");
  QVBoxLayout* column = makeColumn(sidebar, 0, {8, 6, 8, 8});
  column->addWidget(new Scroller(new PageList(workspace_)), 100);
  column->addStretch(1);
  auto* central = new QWidget;
  central->setLayout(makeRow({sidebar, pages_}, 0));
  setCentralWidget(central);
  buildMenus();

  connect(&workspace_, &Workspace::pageShown, this, &MainWindow::showCurrentPage);
  workspace_.showPage(catalogue.front().pages.front());
}

MainWindow::~MainWindow() {
  delete centralWidget();  // The pages' widgets refer to the workspace, so they go first.
}

PageView& MainWindow::pageView() const {
  return *views_.at(&workspace_.current().page());
}

void MainWindow::setDark(bool dark) {
  dark_ = dark;
  QSettings().setValue("dark", dark);
  updateStyle();
}

void MainWindow::resizeEvent(QResizeEvent*) {
  updateStyle();
}

void MainWindow::closeEvent(QCloseEvent*) {
  QSettings().setValue("geometry", saveGeometry());
}

bool MainWindow::event(QEvent* event) {
  // A field, button or slider that has the focus keeps its own keys from the figure.
  if (event->type() == QEvent::ShortcutOverride) {
    const int key = static_cast<QKeyEvent*>(event)->key();
    const bool presses = key == Qt::Key_Space && qobject_cast<QAbstractButton*>(focusWidget());
    const bool slides =
        key >= Qt::Key_Home && key <= Qt::Key_Down && qobject_cast<QSlider*>(focusWidget());
    const bool confirms =
        (key == Qt::Key_Return || key == Qt::Key_Enter) && qobject_cast<QLineEdit*>(focusWidget());
    if (presses || slides || confirms) {
      event->accept();
      return true;
    }
  }
  return QMainWindow::event(event);
}

void MainWindow::buildMenus() {
  QMenu* file = menuBar()->addMenu(tr("&File"));
  addItem(file, tr("&Export figure…"), {Qt::CTRL | Qt::Key_E}, [this] { exportFigure(); });
  addItem(file, tr("&Quit"), {Qt::CTRL | Qt::Key_Q}, [this] { close(); });

  QMenu* edit = menuBar()->addMenu(tr("&Edit"));
  QAction* undo = workspace_.history().createUndoAction(this, tr("&Undo"));
  QAction* redo = workspace_.history().createRedoAction(this, tr("&Redo"));
  undo->setShortcut(QKeySequence::Undo);
  redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
  undo->setIconText(tr("Undo"));
  redo->setIconText(tr("Redo"));
  edit->addActions({undo, redo});
  edit->addSeparator();
  addItem(edit, tr("&Copy figure"), {QKeySequence::Copy}, [this] { copyFigure(); });
  addItem(edit, tr("Re&set page"), {Qt::CTRL | Qt::Key_R}, [this] { workspace_.reset(); });

  QMenu* view = menuBar()->addMenu(tr("&View"));
  addItem(view, tr("&Next page"), {Qt::CTRL | Qt::Key_Down}, [this] { turnPage(1); });
  addItem(view, tr("&Previous page"), {Qt::CTRL | Qt::Key_Up}, [this] { turnPage(-1); });
  view->addSeparator();
  addItem(view, tr("Zoom &in"), {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal},
          [this] { pageView().canvas().zoomBy(1.4); });
  addItem(view, tr("Zoom &out"), {Qt::CTRL | Qt::Key_Minus},
          [this] { pageView().canvas().zoomBy(1 / 1.4); });
  addItem(view, tr("&Fit the figure"), {Qt::CTRL | Qt::Key_0},
          [this] { pageView().canvas().zoomToFit(); });
  view->addSeparator();
  QAction* dark =
      addItem(view, tr("&Dark theme"), {Qt::CTRL | Qt::Key_D}, [this] { setDark(!dark_); });
  dark->setCheckable(true);
  dark->setChecked(dark_);

  QMenu* help = menuBar()->addMenu(tr("&Help"));
  addItem(help, tr("&Keys"), {Qt::Key_F1, Qt::Key_Question}, [this] { showKeys(); });
  addItem(help, tr("&About Triptych"), {}, [this] {
    QMessageBox::about(
        this, tr("About Triptych"),
        tr("Triptych %1\nHats, Hex and the three-player game.\n\nFree software under "
           "the GNU GPL, version 3 or later.")
            .arg(TRIPTYCH_VERSION));
  });

  auto* cursor = new QMenu(this);
  for (const auto& [text, key, direction] :
       {std::tuple{tr("Point left"), Qt::Key_Left, QPointF(-1, 0)},
        {tr("Point right"), Qt::Key_Right, {1, 0}},
        {tr("Point up"), Qt::Key_Up, {0, -1}},
        {tr("Point down"), Qt::Key_Down, {0, 1}}})
    addItem(cursor, text, {Qt::SHIFT | key},
            [this, towards = direction] { pageView().canvas().moveCursor(towards); });
  addItem(cursor, tr("Click there"), {Qt::Key_Return, Qt::Key_Enter},
          [this] { pageView().canvas().activateCursor(); });
  addActions(cursor->actions());

  keyGroups_ = {{tr("In the figure"), cursor->actions()},
                {tr("View"), view->actions()},
                {tr("File and edit"), file->actions() + edit->actions()}};
}

void MainWindow::showCurrentPage() {
  PageView*& view = views_[&workspace_.current().page()];
  if (!view) {
    view = new PageView(workspace_.current());
    pages_->addWidget(view);
  }
  pages_->setCurrentWidget(view);
  view->setFocus();
}

void MainWindow::turnPage(int by) {
  const std::vector<const Page*> pages = allPages(workspace_.catalogue());
  const auto place = std::ranges::find(pages, &workspace_.current().page()) - pages.begin();
  workspace_.showPage(*pages[(place + by + std::ssize(pages)) % std::ssize(pages)]);
}

void MainWindow::updateStyle() {
  applyStyle({dark_, typeScaleFor(size())});
}

void MainWindow::exportFigure() {
  const PageSession& session = workspace_.current();
  const Picture picture(session.figure(), session.view());
  const QString path = askWhereToSave(this, tr("Export figure"),
                                      QString::fromStdString(session.page().id).replace('/', '-'),
                                      {tr("PDF (*.pdf)"), tr("SVG (*.svg)"), tr("PNG (*.png)")});
  if (path.isEmpty()) return;
  reportingErrors(this, tr("The figure was not exported."), [&] {
    writeFile(path, picture.encode(formatOf(path), session.page().title));
    pageView().showNotice(tr("Exported to %1").arg(path));
  });
}

void MainWindow::copyFigure() {
  const PageSession& session = workspace_.current();
  const Picture picture(session.figure(), session.view());
  auto* clip = new QMimeData;
  clip->setImageData(picture.image(2));
  clip->setData("image/svg+xml", picture.encode(Picture::Format::Svg, session.page().title));
  QApplication::clipboard()->setMimeData(clip);
  pageView().showNotice(tr("The figure is on the clipboard."));
}

void MainWindow::showKeys() {
  std::vector<KeyGroup> groups{{workspace_.current().page().title, pageView().pageKeys()},
                               {tr("Steps"), pageView().stepKeys()}};
  groups.insert(groups.end(), keyGroups_.begin(), keyGroups_.end());
  (new HelpSheet(groups, this))->open();
}

}  // namespace triptych::ui
