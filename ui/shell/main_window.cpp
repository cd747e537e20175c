#include "ui/shell/main_window.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QSlider>

#include <cmath>

#include "ui/kit/dialogs.h"
#include "ui/kit/widgets.h"
#include "ui/shell/help/welcome.h"
#include "ui/shell/lecture/lecture_file.h"

namespace triptych::ui {
namespace {

// In coarse steps, since each change restyles every widget.
double typeScaleFor(QSize window, bool presenting) {
  const double room =
      std::min(window.width() / (presenting ? 1120.0 : 1280.0), window.height() / 720.0);
  return std::max(1.0, std::floor(room * (presenting ? 1.26 : 0.9) * 8) / 8);
}

// Then the sidebar folds away, to leave the figure its room.
bool isNarrow(QSize window) {
  return window.width() < 1180;
}

// A field, button or slider that has the focus keeps its own keys from the figure.
bool keepsKey(const QWidget* focus, int key) {
  const bool confirms = key == Qt::Key_Return || key == Qt::Key_Enter;
  if (qobject_cast<const QAbstractButton*>(focus)) return key == Qt::Key_Space;
  if (qobject_cast<const QAbstractItemView*>(focus)) return key == Qt::Key_Backspace;
  if (qobject_cast<const QSlider*>(focus)) return key >= Qt::Key_Home && key <= Qt::Key_Down;
  return confirms && qobject_cast<const QLineEdit*>(focus) != nullptr;
}

}  // namespace

MainWindow::MainWindow(const Catalogue& catalogue)
    : workspace_(catalogue),
      document_(workspace_.history()),
      director_(document_, workspace_),
      files_(director_, *this),
      exports_(director_, *this),
      recovery_(director_),
      presentation_(*this, director_, thumbnails_),
      sidebar_(new Sidebar(director_, thumbnails_)),
      sceneBar_(new SceneBar(director_)),
      pages_(new QStackedWidget),
      screens_(new QStackedWidget),
      dark_(QSettings().value("dark").toBool()) {
  setWindowIcon(QIcon(":/icons/triptych.svg"));
  setAcceptDrops(true);
  setMinimumSize(800, 500);
  resize(QSize(1280, 720).boundedTo(screen()->availableSize()));
  restoreGeometry(QSettings().value("geometry").toByteArray());
  updateStyle();

  auto* desk = new QWidget;
  desk->setLayout(makeRow({sidebar_, pages_}, 0));
  screens_->addWidget(desk);
  setCentralWidget(screens_);
  buildMenus();

  const auto focusFigure = [this] { pageView().setFocus(); };
  connect(sidebar_, &Sidebar::typingFinished, this, focusFigure);
  connect(sceneBar_, &SceneBar::typingFinished, this, focusFigure);
  connect(sidebar_, &Sidebar::tabChanged, this, &MainWindow::dress);
  connect(sidebar_, &Sidebar::pageChosen, this, [this] {
    if (isNarrow(size())) showSidebar(false);
  });
  connect(sidebar_, &Sidebar::addRequested, this, &MainWindow::addScene);
  connect(sidebar_, &Sidebar::presentRequested, this, &MainWindow::present);
  connect(&workspace_, &Workspace::openRequested, this,
          [this](const Page& page) { files_.askAndOpen(&page); });
  connect(&workspace_, &Workspace::saveRequested, &files_, &FileActions::savePage);
  connect(&workspace_, &Workspace::pageShown, this, &MainWindow::showCurrentPage);
  connect(&workspace_, &Workspace::stateChanged, this, &MainWindow::leaveWelcome);
  connect(&document_, &Document::changed, this, &MainWindow::dress);
  connect(&document_, &Document::replaced, this, [this] {
    leaveWelcome();
    sceneBar_->setEditing(false);
    sidebar_->showLecture(true);
  });
  connect(&director_, &Director::changed, this, [this] {
    if (isOnScene_ != director_.isOnScene()) dress();
  });
  connect(&director_, &Director::used, this, [this] {
    leaveWelcome();
    sidebar_->showLecture(true);
  });
  connect(&presentation_, &Presentation::toggled, this, [this] {
    presentsControls_ = false;
    dress();
    updateStyle();
    pageView().setFocus();
  });
  connect(&recovery_, &Recovery::failed, this,
          [this](const QString& text) { pageView().showNotice(text); });
  workspace_.showPage(catalogue.front().pages.front());
}

MainWindow::~MainWindow() {
  delete centralWidget();  // Its widgets refer to the members, so they go first.
}

PageView& MainWindow::pageView() const {
  return *views_.at(&workspace_.current().page());
}

void MainWindow::setDark(bool dark) {
  dark_ = dark;
  QSettings().setValue("dark", dark);
  updateStyle();
}

void MainWindow::greet(bool mayWelcome) {
  if (files_.offerRecovery(recovery_) || !mayWelcome || QSettings().value("welcomed").toBool())
    return;
  QSettings().setValue("welcomed", true);
  showWelcome();
}

void MainWindow::resizeEvent(QResizeEvent* event) {
  updateStyle();
  if (event->oldSize().isValid() && isNarrow(event->oldSize()) != isNarrow(size()))
    wantsSidebar_.reset();
  dress();
}

void MainWindow::closeEvent(QCloseEvent* event) {
  if (!files_.mayLeaveLecture() || !files_.mayLeavePages()) {
    event->ignore();
    return;
  }
  if (!presentation_.isOn()) QSettings().setValue("geometry", saveGeometry());
  presentation_.stop();
  recovery_.discard();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
  if (event->mimeData()->hasUrls() || event->mimeData()->hasText()) event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
  const QUrl url = event->mimeData()->urls().value(0);
  const QString text = url.isEmpty() ? event->mimeData()->text() : url.toString();
  // Later, so that a question does not hold up the program that it was dragged from.
  QTimer::singleShot(0, this, [this, url, text] {
    url.isLocalFile() ? files_.open(url.toLocalFile()) : files_.openText(text);
  });
}

bool MainWindow::event(QEvent* event) {
  if (event->type() == QEvent::ShortcutOverride &&
      keepsKey(focusWidget(), static_cast<QKeyEvent*>(event)->key())) {
    event->accept();
    return true;
  }
  return QMainWindow::event(event);
}

void MainWindow::showCurrentPage() {
  PageView*& view = views_[&workspace_.current().page()];
  if (!view) {
    view = new PageView(workspace_.current());
    pages_->addWidget(view);
  }
  // Someone going down the strip by keyboard keeps their place.
  const bool inStrip = qobject_cast<QAbstractItemView*>(focusWidget()) != nullptr;
  leaveWelcome();
  view->setFooter(sceneBar_);
  dress();
  pages_->setCurrentWidget(view);
  if (!inStrip) view->setFocus();
}

void MainWindow::dress() {
  const bool presenting = presentation_.isOn();
  const Scene* scene = sidebar_->showsLecture() || presenting ? document_.scene() : nullptr;
  const bool onItsPage = scene != nullptr && scene->page == &workspace_.current().page();
  isOnScene_ = director_.isOnScene();
  pageView().dress({onItsPage ? std::optional(scene->title) : std::nullopt, !isOnScene_, presenting,
                    !presenting || presentsControls_});
  sceneBar_->setVisible(scene != nullptr && !presenting);
  sidebar_->setHidden(presenting || !showsSidebar());
  menuBar()->setHidden(presenting);

  // The clicker and the page's keys work whichever of the two windows is active.
  if (QWidget* console = presentation_.console()) {
    for (QAction* action : console->actions()) console->removeAction(action);
    console->addActions(actions() + pageView().actions());
  }

  const bool hasLecture =
      document_.scene() != nullptr || document_.isModified() || !document_.path().isEmpty();
  // Qt puts its mark for unsaved changes at "[*]", and reads two of those as the text itself.
  setWindowTitle(
      (hasLecture ? document_.name().left(200).replace("[*]", "[*][*]") + " [*]– " : "[*]") +
      "Triptych");
  setWindowModified(document_.isModified());
}

void MainWindow::showWelcome() {
  if (screens_->count() > 1 || presentation_.isOn()) return;
  auto* welcome = new Welcome(workspace_.catalogue(), thumbnails_);
  connect(welcome, &Welcome::lectureChosen, this,
          [this](const QString& name) { files_.open(builtInLecture(name)); });
  connect(welcome, &Welcome::pageChosen, this, [this](const Page& page) {
    leaveWelcome();
    sidebar_->showLecture(false);
    workspace_.showPage(page);
  });
  screens_->setCurrentIndex(screens_->addWidget(welcome));
  screens_->setFocus();
}

void MainWindow::leaveWelcome() {
  QWidget* const welcome = screens_->widget(1);
  if (!welcome) return;
  screens_->removeWidget(welcome);
  welcome->deleteLater();
  pageView().setFocus();
}

void MainWindow::showKeys() {
  std::vector<KeyGroup> groups{{workspace_.current().page().title, pageView().pageKeys()},
                               {tr("Steps"), pageView().stepKeys()}};
  for (KeyGroup group : keyGroups_) {
    if (presentation_.isOn())
      group.actions.removeIf([](QAction* key) { return !key->isEnabled(); });
    if (!group.actions.isEmpty()) groups.push_back(std::move(group));
  }
  (new HelpSheet(groups, this))->open();
}

void MainWindow::showManual() {
  if (!manual_) manual_ = new ManualWindow(this);
  const bool onAPage = screens_->currentIndex() == 0;
  manual_->showSection(onAPage ? workspace_.current().page().title : QString());
}

bool MainWindow::showsSidebar() const {
  return wantsSidebar_.value_or(!isNarrow(size()));
}

void MainWindow::showSidebar(bool shown) {
  wantsSidebar_ = shown;
  leaveWelcome();
  dress();
}

void MainWindow::turnPage(int by) {
  const std::vector<const Page*> pages = allPages(workspace_.catalogue());
  const auto place = std::ranges::find(pages, &workspace_.current().page()) - pages.begin();
  workspace_.showPage(*pages[(place + by + std::ssize(pages)) % std::ssize(pages)]);
}

void MainWindow::addScene() {
  if (!reportingErrors(this, tr("The scene was not added."), [this] { director_.addScene(); }))
    return;
  sceneBar_->setEditing(true);
  pageView().showNotice(tr("Added as scene %1.").arg(document_.index() + 1));
}

void MainWindow::present() {
  if (presentation_.isOn()) return;  // Some clickers send F5 again from their play button.
  leaveWelcome();
  if (sidebar_->showsLecture()) director_.restore();
  presentation_.start();
}

void MainWindow::aimSpotlight() {
  const Canvas& canvas = pageView().canvas();
  if (const auto place = canvas.cursorPlace())
    presentation_.veil().pointAt(canvas.mapTo(this, place->toPoint()));
}

void MainWindow::updateStyle() {
  const bool presenting = presentation_.isOn();
  applyStyle({dark_, typeScaleFor(size(), presenting), presenting});
}

}  // namespace triptych::ui
