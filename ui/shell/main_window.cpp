#include "ui/shell/main_window.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QFileInfo>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QSlider>

#include <cmath>

#include "ui/kit/widgets/dialogs.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/shell/help/home.h"
#include "ui/shell/lecture/lecture_file.h"
#include "ui/shell/lecture/overview.h"
#include "ui/shell/work/bench_file.h"

namespace triptych::ui {
namespace {

// In coarse steps, since each change restyles every widget.
double typeScaleFor(QSize window, bool presenting) {
  const double room =
      std::min(window.width() / (presenting ? 1120.0 : 1280.0), window.height() / 720.0);
  return std::max(1.0, std::floor(room * (presenting ? 1.26 : 0.9) * 8) / 8);
}

// Returns whether it is the dark one.
bool applySavedTheme() {
  const bool dark = QSettings().value("dark").toBool();
  applyStyle({dark});
  return dark;
}

// Then the sidebar folds away, to leave the figure its room.
bool isNarrow(QSize window) {
  return window.width() < 1180;
}

// A field, button or slider that has the focus keeps its own keys from the figure.
bool keepsKey(const QWidget* focus, int key) {
  const bool confirms = key == Qt::Key_Return || key == Qt::Key_Enter;
  if (qobject_cast<const QAbstractButton*>(focus)) return key == Qt::Key_Space;
  if (qobject_cast<const QComboBox*>(focus)) return key == Qt::Key_Space;
  if (qobject_cast<const QSlider*>(focus)) return key >= Qt::Key_Home && key <= Qt::Key_Down;
  return confirms && qobject_cast<const QLineEdit*>(focus) != nullptr;
}

}  // namespace

MainWindow::MainWindow(const Catalogue& catalogue, const QString& keptFolder)
    : dark_(applySavedTheme()),
      workspace_(catalogue),
      document_(workspace_.document()),
      director_(workspace_),
      thumbnails_(workspace_),
      files_(workspace_, *this),
      exports_(workspace_, *this),
      scenes_(director_, *this),
      homework_(workspace_, files_, thumbnails_, *this),
      progress_(document_, director_.tutor(), keptFolder),
      keeper_(workspace_.bench(), catalogue, keptFolder + "/benches"),
      recovery_(workspace_, keeper_, keptFolder + "/recovery"),
      presentation_(*this, director_, thumbnails_),
      banner_(new Banner),
      sidebar_(new Sidebar(director_, thumbnails_)),
      desk_(new SceneDesk(director_)),
      pages_(new QStackedWidget),
      screens_(new QStackedWidget) {
  setWindowIcon(QIcon(":/icons/triptych.png"));
  setAcceptDrops(true);
  setMinimumSize(800, 500);
  // The frame and the title bar must fit on the screen too.
  resize(QSize(1360, 800).boundedTo(screen()->availableSize() - QSize(16, 48)));
  restoreGeometry(QSettings().value("geometry").toByteArray());
  updateStyle();

  pages_->addWidget(desk_);
  auto* room = new QWidget;
  room->setLayout(makeRow({sidebar_, pages_}, 0));
  // A click on anything that takes no keys gives them back to the figure.
  room->setFocusPolicy(Qt::ClickFocus);
  screens_->addWidget(room);
  setCentralWidget(new QWidget);
  QVBoxLayout* column = makeColumn(centralWidget(), 0);
  column->addWidget(banner_);
  column->addWidget(screens_, 1);
  menus_ = new Menus(*this);

  connect(sidebar_, &Sidebar::typingFinished, this, &MainWindow::focusFigure);
  connect(&desk_->editor(), &SceneEditor::typingFinished, this, &MainWindow::focusFigure);
  connect(&scenes_, &SceneActions::titleWanted, &desk_->editor(), &SceneEditor::focusTitle);
  connect(desk_, &SceneDesk::overviewRequested, this, &MainWindow::showOverview);
  connect(desk_, &SceneDesk::saveRequested, this, [this] { files_.save(); });
  connect(desk_, &SceneDesk::boardRequested, this, &MainWindow::toggleBoard);
  connect(&desk_->readingBar(), &ReadingBar::presentRequested, this, &MainWindow::present);
  connect(&desk_->readingBar(), &ReadingBar::homeRequested, this, &MainWindow::showHome);
  connect(&desk_->readingBar(), &ReadingBar::exploreRequested, &files_, &FileActions::exploreScene);
  connect(sidebar_, &Sidebar::pageChosen, this, [this] {
    if (isNarrow(size())) showSidebar(false);
  });
  connect(sidebar_, &Sidebar::addRequested, &scenes_, &SceneActions::addScene);
  connect(sidebar_, &Sidebar::addTextRequested, &scenes_, &SceneActions::addTextScene);
  connect(sidebar_, &Sidebar::presentRequested, this, &MainWindow::present);
  connect(&workspace_, &Workspace::commitRequested, this, &MainWindow::commitTyping);
  connect(&workspace_, &Workspace::shown, this, &MainWindow::showCurrentPage);
  connect(&workspace_, &Workspace::edited, this, [this] {
    leaveHome();
    dress();
  });
  connect(&workspace_.bench(), &Bench::sourceChanged, this, &MainWindow::updateTitle);
  connect(&document_, &Document::changed, this, &MainWindow::dress);
  connect(&document_, &Document::replaced, this, [this] {
    banner_->clear();
    sidebar_->turnTo(true);
  });
  connect(&presentation_, &Presentation::toggled, this, [this] {
    showsEveryControl_ = false;
    desk_->ink().setTool(InkTool::None);
    if (director_.isOnEmptyBoard()) director_.toggleBoard();
    workspace_.setPresenting(presentation_.isOn());
    banner_->setHeldBack(presentation_.isOn());
    dress();
    updateStyle();
    focusFigure();
  });
  connect(&files_, &FileActions::warned, banner_, &Banner::add);
  connect(&keeper_, &BenchKeeper::noticed, banner_, &Banner::add);
  connect(&recovery_.file(), &KeptFile::failed, this, [this](const QString& reason) {
    banner_->add(tr("This lecture could not be recovered after a crash: %1.").arg(reason));
  });
  keeper_.resume();
  showCurrentPage();
}

MainWindow::~MainWindow() {
  for (const auto& entry : views_) entry.second->dress(false, true);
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
  if (recovery_.offer(*this) || !mayWelcome || QSettings().value("welcomed").toBool()) return;
  // Someone who began by opening a file comes back to their work.
  if (keeper_.isUsed(workspace_.bench().contents())) return;
  QSettings().setValue("welcomed", true);
  showHome();
}

void MainWindow::resizeEvent(QResizeEvent* event) {
  updateStyle();
  if (event->oldSize().isValid() && isNarrow(event->oldSize()) != isNarrow(size()))
    wantsSidebar_.reset();
  dress();
}

void MainWindow::closeEvent(QCloseEvent* event) {
  if (!files_.mayLeaveLecture() || !mayLeaveBench()) {
    event->ignore();
    return;
  }
  if (!presentation_.isOn()) QSettings().setValue("geometry", saveGeometry());
  presentation_.stop();
  recovery_.file().remove();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
  if (event->mimeData()->hasUrls() || event->mimeData()->hasText()) event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
  const QUrl url = event->mimeData()->urls().value(0);
  const QString text = url.isEmpty() ? event->mimeData()->text() : url.toString();
  // Later, so that a question does not hold up the program that it was dragged from.
  QTimer::singleShot(0, this, [this, url, text] {
    if (isImageName(url.toLocalFile()) && workspace_.editsScene()) {
      desk_->editor().sourceBox().insertImageFile(url.toLocalFile());
    } else if (url.isLocalFile()) {
      files_.open(url.toLocalFile());
    } else {
      files_.openText(text);
    }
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
    connect(&view->panel(), &PagePanel::whyToggled, this, &MainWindow::dress);
  }
  // Someone going down the strip by keyboard keeps their place.
  const bool inStrip = qobject_cast<QAbstractItemView*>(focusWidget()) != nullptr;
  leaveHome();
  if (const auto* last = qobject_cast<PageView*>(pages_->currentWidget());
      last != nullptr && last != view && !workspace_.showsScene())
    view->canvas().moveFrom(last->canvas().still());
  QWidget* shown = view;
  if (workspace_.showsScene()) {
    desk_->borrowFrom(*view);
    shown = desk_;
  }
  if (std::exchange(wasReading_, isReading()) != isReading()) wantsSidebar_.reset();
  screens_->widget(0)->setFocusProxy(shown);
  dress();
  pages_->setCurrentWidget(shown);
  const bool isInPlace = view->canvas().hasFocus() && !workspace_.task();
  if (!(inStrip && sidebar_->isVisible()) && !isInPlace) focusFigure();
}

void MainWindow::dress() {
  if (!views_.contains(&workspace_.current().page())) return;
  const bool presenting = presentation_.isOn();
  if (workspace_.showsScene()) {
    desk_->dress(showsEveryControl_);
  } else {
    pageView().dress(presenting, !presenting || showsEveryControl_);
  }
  sidebar_->setHidden(presenting || !showsSidebar());
  menuBar()->setHidden(presenting);

  // The clicker and the page's keys work whichever of the two windows is active.
  if (QWidget* console = presentation_.console()) {
    for (QAction* action : console->actions()) console->removeAction(action);
    console->addActions(actions() + pageView().canvas().actions());
  }
  updateTitle();
}

void MainWindow::updateTitle() {
  QString name = document_.name();
  bool isModified = document_.isModified();
  if (const PageSession& session = workspace_.current();
      !workspace_.showsScene() && &session.page() != &textPage()) {
    const QString file = QFileInfo(workspace_.bench().pathOf(session.page())).fileName();
    name = file.isEmpty() ? session.page().title : file;
    isModified = workspace_.bench().differsFromFile(session.page(), session.state());
  }
  // Qt puts its mark for unsaved changes at "[*]", and reads two of those as the text itself.
  if (screens_->count() > 1) name = tr("Home");
  setWindowTitle(name.left(200).replace("[*]", "[*][*]") + "[*] – Triptych");
  setWindowModified(isModified);
}

void MainWindow::commitTyping() {
  if (auto* field = qobject_cast<LineBox*>(focusWidget()); field != nullptr && field->isModified())
    emit field->editingFinished();
}

bool MainWindow::mayLeaveBench() {
  const auto reason = keeper_.file().flush();
  if (!reason) return true;
  const auto isInNoFile = [this](const Page* page) {
    return !workspace_.bench().workInNoFile(*page).empty();
  };
  if (std::ranges::none_of(allPages(workspace_.catalogue()), isInNoFile)) return true;
  return askToChoose(
             this, tr("Unsaved work"),
             tr("Triptych cannot keep %1 for next time: %2.\n\nCtrl+S saves the page on show.")
                 .arg(describeWork(workspace_.bench().contents(), workspace_.catalogue()), *reason),
             {tr("Go back and save"), tr("Discard it and quit")}) == 1;
}

void MainWindow::showHome() {
  if (screens_->count() > 1 || presentation_.isOn()) return;
  auto* home = new Home(workspace_.catalogue(), thumbnails_, progress_.tallies());
  connect(home, &Home::fileChosen, this, [this](const QString& path) {
    if (files_.open(path)) workspace_.setEditing(false);
  });
  connect(home, &Home::lectureChosen, this,
          [this](const QString& name) { files_.open(builtInLecture(name)); });
  connect(home, &Home::lectureWantedForTeaching, this, [this](const QString& name) {
    if (!files_.open(builtInLecture(name))) return;
    workspace_.setEditing(true);
    workspace_.current().notify(
        tr("This is your own copy. Change what you like, and press F5 to present it."));
  });
  connect(home, &Home::pageChosen, this, [this](const Page& page) {
    leaveHome();
    workspace_.showPage(page);
  });
  screens_->setCurrentIndex(screens_->addWidget(home));
  screens_->setFocus();
  updateTitle();
}

void MainWindow::leaveHome() {
  QWidget* const home = screens_->widget(1);
  if (!home) return;
  screens_->removeWidget(home);
  home->deleteLater();
  updateTitle();
  focusFigure();
}

void MainWindow::showKeys() {
  std::vector<KeyGroup> groups{{workspace_.current().page().title, pageView().pageKeys()},
                               {tr("Steps"), pageView().stepKeys()}};
  for (KeyGroup group : menus_->keyGroups()) {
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
  // The background takes the room of the sidebar, unless there is room for both.
  const int taken = pageView().panel().showsWhy() ? qRound(320 * appliedStyle().scale) : 0;
  return wantsSidebar_.value_or(!isNarrow(size() - QSize(taken, 0)) && !isReading());
}

void MainWindow::showSidebar(bool shown) {
  wantsSidebar_ = shown;
  leaveHome();
  dress();
}

void MainWindow::turnPage(int by) {
  const std::vector<const Page*> pages = allPages(workspace_.catalogue());
  const bool hasFigure = &workspace_.current().page() != &textPage();
  const auto place = std::ranges::find(pages, hasFigure ? &workspace_.current().page()
                                                        : &workspace_.bench().page()) -
                     pages.begin();
  workspace_.showPage(*pages[(place + by + std::ssize(pages)) % std::ssize(pages)]);
}

void MainWindow::paste() {
  const QClipboard* clipboard = QApplication::clipboard();
  if (!presentation_.isOn() && scenes_.pasteScene()) return;
  if (workspace_.editsScene() && clipboard->text().isEmpty() && !clipboard->image().isNull()) {
    desk_->editor().sourceBox().insertImage(clipboard->image());
  } else {
    files_.openText(clipboard->text());
  }
}

void MainWindow::showOverview() {
  QWidget* console = presentation_.console();
  (new Overview(director_, thumbnails_,
                console != nullptr && console->isVisible() ? *console : *this))
      ->open();
}

void MainWindow::toggleBoard() {
  scenes_.toggleBoard();
  const bool isOnBoard =
      workspace_.showsScene() && document_.scene()->arrangement == Arrangement::Board;
  desk_->ink().setTool(isOnBoard ? InkTool::Pen : InkTool::None);
}

void MainWindow::present() {
  if (presentation_.isOn()) return;  // Some clickers send F5 again from their play button.
  leaveHome();
  commitTyping();
  if (workspace_.showsScene()) {
    document_.dropScratchUnlessHandMade();
    director_.resume();
  }
  presentation_.start();
}

void MainWindow::toggleControls() {
  showsEveryControl_ = !showsEveryControl_;
  dress();
}

void MainWindow::backToFigure() {
  if (desk_->ink().tool() == InkTool::None && !pageView().panel().showsWhy()) presentation_.stop();
  pageView().panel().setShowsWhy(false);
  desk_->ink().setTool(InkTool::None);
  leaveHome();
  focusFigure();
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
