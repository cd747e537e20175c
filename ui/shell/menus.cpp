#include "ui/shell/menus.h"

#include <QApplication>
#include <QDir>
#include <QMenuBar>
#include <QMessageBox>

#include "ui/kit/widgets/dialogs.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/shell/files/saving.h"
#include "ui/shell/lecture/lecture_file.h"
#include "ui/shell/main_window.h"

namespace triptych::ui {
namespace {

QAction* addItem(QMenu* menu, const QString& text, const QList<QKeySequence>& keys,
                 const std::function<void()>& action) {
  QAction* item = menu->addAction(text);
  item->setShortcuts(keys);
  QObject::connect(item, &QAction::triggered, menu, action);
  return item;
}

// A submenu whose items are made each time it opens.
void addLiveMenu(QMenu* parent, const QString& text, const std::function<void(QMenu*)>& fill) {
  QMenu* menu = parent->addMenu(text);
  QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, fill] {
    menu->clear();
    fill(menu);
    if (menu->isEmpty()) menu->addAction(Menus::tr("None"))->setEnabled(false);
  });
}

QString asMenuText(QString text) {
  return text.replace('&', "&&").replace('\t', ' ');
}

}  // namespace

Menus::Menus(MainWindow& window)
    : QObject(&window),
      window_(window),
      workspace_(window.workspace()),
      document_(workspace_.document()),
      files_(window.files()),
      exports_(window.exports()),
      presentation_(window.presentation()) {
  const QList<QAction*> file = buildFileMenu()->actions();
  const QList<QAction*> edit = buildEditMenu()->actions();
  const QList<QAction*> view = buildViewMenu()->actions();
  const QList<QAction*> lecture = buildLectureMenu()->actions();
  const QList<QAction*> presenting = buildPresentMenu()->actions();
  const QList<QAction*> ink = buildInkMenu()->actions();
  const QList<QAction*> help = buildHelpMenu()->actions();
  keyGroups_ = {{tr("Presenting"), presenting},
                {tr("Lecture"), lecture},
                {tr("Ink"), ink},
                {tr("In the figure"), buildCursorKeys()->actions()},
                {tr("View"), view + help},
                {tr("File and edit"), file + edit}};

  // The window holds the keys too, since a hidden menu bar's would be dead.
  for (const QMenu* menu : window_.findChildren<QMenu*>()) {
    for (QAction* action : menu->actions())
      if (!action->shortcut().isEmpty()) window_.addAction(action);
  }
}

QMenu* Menus::buildFileMenu() {
  QMenu* menu = window_.menuBar()->addMenu(tr("&File"));
  addItem(menu, tr("&New lecture"), {QKeySequence::New}, [this] { files_.startNew(); });
  addItem(menu, tr("&Open…"), {Qt::CTRL | Qt::Key_O}, [this] { files_.askAndOpen(); });
  addLiveMenu(menu, tr("Open &recent"), [this](QMenu* recent) {
    for (const QString& path : recentFiles())
      addItem(recent, asMenuText(QDir::toNativeSeparators(path)), {},
              [this, path] { files_.open(path); });
  });
  addLiveMenu(menu, tr("&Built-in lectures"), [this](QMenu* builtIn) {
    const auto offer = [&](const QString& title, const QString& name) {
      if (!name.isEmpty())
        addItem(builtIn, title, {}, [this, name] { files_.open(builtInLecture(name)); });
    };
    offer(tr("The tour"), "tour");
    for (const Exhibit& exhibit : workspace_.catalogue()) {
      offer(exhibit.title, exhibit.lecture);
      offer(tr("%1: puzzles").arg(exhibit.title), exhibit.puzzles);
    }
  });
  addLiveMenu(menu, tr("O&ther benches"), [this](QMenu* benches) {
    for (const BenchKeeper::Other& other : window_.keeper().others())
      addItem(benches, asMenuText(other.description), {}, [this, path = other.path] {
        reportingErrors(&window_, tr("The bench was not changed."),
                        [&] { window_.keeper().takeUp(path); });
      });
  });
  addItem(menu, tr("&Save"), {Qt::CTRL | Qt::Key_S}, [this] { files_.save(); });
  addItem(menu, tr("Save &as…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_S}, [this] { files_.save(true); });
  menu->addSeparator();
  HomeworkActions& homework = window_.homework();
  enableWhile(
      {addItem(menu, tr("Assi&gn as homework…"), {}, [&homework] { homework.assign(); }),
       addItem(menu, tr("&Mark a folder of homework…"), {},
               [&homework] { homework.askAndMarkFolder(); }),
       addItem(menu, tr("Mar&k homework files…"), {}, [&homework] { homework.askAndMarkFiles(); })},
      [this] { return !document_.lecture().isHomework && !document_.lecture().tasks().empty(); });
  menu->addSeparator();
  addItem(menu, tr("&Export figure…"), {Qt::CTRL | Qt::Key_E}, [this] { exports_.exportFigure(); });
  enableOutsideTasks(
      {addItem(menu, tr("Export &chart data…"), {}, [this] { exports_.exportChartData(); }),
       addItem(menu, tr("Export an&imation or film…"), {},
               [this] { exports_.exportAnimation(); })});
  QMenu* lecture = menu->addMenu(tr("Export &lecture"));
  for (const ExportFormat& format : exportFormats())
    if (format.subject == ExportSubject::Lecture)
      addItem(lecture, format.title + "…", {}, [this, &format] { exports_.exportLecture(format); });
  enableWithScenes({lecture->menuAction()});
  menu->addSeparator();
  addItem(menu, tr("&Quit"), {Qt::CTRL | Qt::Key_Q}, [this] { window_.close(); });
  return menu;
}

QMenu* Menus::buildEditMenu() {
  QMenu* menu = window_.menuBar()->addMenu(tr("&Edit"));
  QAction* undo = addItem(menu, {}, {QKeySequence::Undo}, [this] { workspace_.history().undo(); });
  QAction* redo = addItem(menu, {}, {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y},
                          [this] { workspace_.history().redo(); });
  undo->setIconText(tr("Undo"));
  redo->setIconText(tr("Redo"));
  const auto refresh = [this, undo, redo] {
    const auto offer = [](QAction* action, const QString& verb, const ChangeLabel* change) {
      action->setEnabled(change != nullptr);
      action->setText(change ? verb + ": " + change->text : verb);
    };
    offer(undo, tr("&Undo"), workspace_.nextUndo());
    offer(redo, tr("&Redo"), workspace_.nextRedo());
  };
  connect(&workspace_.history(), &History::changed, this, refresh);
  connect(&workspace_, &Workspace::shown, this, refresh);
  refresh();
  menu->addSeparator();
  addItem(menu, tr("&Copy figure"), {QKeySequence::Copy}, [this] { exports_.copyFigure(); });
  addItem(menu, tr("&Paste"), {Qt::CTRL | Qt::Key_V}, [this] { window_.paste(); });
  enableWhile(
      {addItem(menu, tr("Re&set page"), {Qt::CTRL | Qt::Key_R}, [this] { workspace_.reset(); })},
      [this] { return !workspace_.task(); });
  return menu;
}

QMenu* Menus::buildViewMenu() {
  QMenu* menu = window_.menuBar()->addMenu(tr("&View"));
  QAction* home =
      addItem(menu, tr("Ho&me"), {Qt::ALT | Qt::Key_Home}, [this] { window_.showHome(); });
  addItem(menu, tr("&Next page"), {Qt::CTRL | Qt::Key_Down}, [this] { window_.turnPage(1); });
  addItem(menu, tr("&Previous page"), {Qt::CTRL | Qt::Key_Up}, [this] { window_.turnPage(-1); });
  addItem(menu, tr("Exhibits or &lecture"), {Qt::CTRL | Qt::Key_L},
          [this] { window_.turnSidebar(); });
  QAction* fold = addItem(menu, tr("Show or hide the &sidebar"), {Qt::Key_F9},
                          [this] { window_.foldSidebar(); });
  auto* folder = new IconButton("sidebar", fold->iconText(), fold->shortcut());
  folder->setObjectName("fold");
  connect(folder, &IconButton::clicked, fold, &QAction::trigger);
  QPushButton* wayHome = makeButton(tr("Home"), "link");
  wayHome->setObjectName("home");
  connect(wayHome, &QPushButton::clicked, home, &QAction::trigger);
  auto* corner = new QWidget;
  corner->setLayout(makeRow({folder, wayHome}, 0));
  window_.menuBar()->setCornerWidget(corner, Qt::TopLeftCorner);
  menu->addSeparator();
  addItem(menu, tr("Zoom &in"), {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal},
          [this] { window_.pageView().canvas().zoomBy(1.4); });
  addItem(menu, tr("Zoom &out"), {Qt::CTRL | Qt::Key_Minus},
          [this] { window_.pageView().canvas().zoomBy(1 / 1.4); });
  addItem(menu, tr("&Fit the figure"), {Qt::CTRL | Qt::Key_0},
          [this] { window_.pageView().canvas().zoomToFit(); });
  menu->addSeparator();
  enableWhile({addItem(menu, tr("&Hide or reveal the answer"), {Qt::Key_H},
                       [this] { window_.director().toggleAnswer(); })},
              [this] { return !workspace_.task() || workspace_.isPresenting(); });
  enableOutsideTasks({addItem(menu, tr("&Why?"), {Qt::Key_F2}, [this] {
    PagePanel& panel = window_.pageView().panel();
    panel.setShowsWhy(!panel.showsWhy());
  })});
  QAction* dark = addItem(menu, tr("&Dark theme"), {Qt::CTRL | Qt::Key_D},
                          [this] { window_.setDark(!window_.isDark()); });
  dark->setCheckable(true);
  dark->setChecked(window_.isDark());
  QAction* motion = addItem(menu, tr("Pictures move into each o&ther"), {},
                            [] { Transition::setWanted(!Transition::areWanted()); });
  motion->setCheckable(true);
  motion->setChecked(Transition::areWanted());
  return menu;
}

QMenu* Menus::buildLectureMenu() {
  QMenu* menu = window_.menuBar()->addMenu(tr("&Lecture"));
  SceneActions& scenes = window_.scenes();
  const QList<QAction*> adding{
      addItem(menu, tr("&Add what is on show as a scene"), {Qt::Key_S, Qt::Key_Insert},
              [&scenes] { scenes.addScene(); }),
      addItem(menu, tr("Add a slide of &text"), {Qt::CTRL | Qt::Key_M},
              [&scenes] { scenes.addTextScene(); }),
      addItem(menu, tr("&Insert the scenes of a lecture…"), {},
              [&scenes] { scenes.askAndInsertLecture(); })};
  for (QAction* action : adding) action->setAutoRepeat(false);
  menu->addSeparator();
  const QList<QAction*> onAScene{
      addItem(menu, tr("&Edit or read the lecture"), {Qt::Key_F4},
              [this] { workspace_.setEditing(!document_.isEditing()); }),
      addItem(menu, tr("E&xplore this freely"), {Qt::Key_F6}, [this] { files_.exploreScene(); }),
      addItem(menu, tr("&Copy the scene"), {Qt::CTRL | Qt::SHIFT | Qt::Key_C},
              [&scenes] { scenes.copyScene(); })};
  menu->addSeparator();
  const QList<QAction*> editing{
      addItem(menu, tr("Move the scene u&p"), {Qt::ALT | Qt::Key_Up},
              [this] { document_.moveBy(-1); }),
      addItem(menu, tr("Move the scene do&wn"), {Qt::ALT | Qt::Key_Down},
              [this] { document_.moveBy(1); }),
      addItem(menu, tr("&Delete the scene"), {Qt::CTRL | Qt::Key_Delete},
              [this] { document_.remove(); }),
      addItem(menu, tr("&Use the notes as text"), {}, [this] { document_.useNotesAsText(); })};

  // In front of a class, a stray key must not change the lecture.
  enableWhile(adding, [this] {
    return !workspace_.isPresenting() && !workspace_.task() && !document_.lecture().isHomework;
  });
  enableWhile(onAScene, [this] { return !workspace_.isPresenting() && workspace_.showsScene(); });
  enableWhile(editing, [this] { return workspace_.editsScene(); });
  return menu;
}

QMenu* Menus::buildInkMenu() {
  QMenu* menu = window_.menuBar()->addMenu(tr("&Ink"));
  InkLayer& ink = window_.desk().ink();
  for (const InkToolName& named : inkToolNames())
    addItem(menu, named.name, {named.key}, [&ink, tool = named.tool] { ink.toggle(tool); });
  addItem(menu, tr("&Wipe this scene's ink"), {Qt::CTRL | Qt::Key_W}, [&ink] { ink.wipe(); });
  enableWhile(menu->actions(), [&ink] { return ink.isAvailable(); });
  menu->addSeparator();
  enableWhile({addItem(menu, tr("&Blank board"), {Qt::CTRL | Qt::Key_B},
                       [this] { window_.toggleBoard(); })},
              [this] { return workspace_.isPresenting(); });
  enableWhile({addItem(menu, tr("&Remove the ink of every scene"), {},
                       [this] { document_.removeAllInk(); })},
              [this] { return workspace_.editsScene(); });
  return menu;
}

QMenu* Menus::buildPresentMenu() {
  QMenu* menu = window_.menuBar()->addMenu(tr("&Present"));
  addItem(menu, tr("&Start presenting"), {Qt::Key_F5, Qt::SHIFT | Qt::Key_F5},
          [this] { window_.present(); });
  addItem(menu, tr("S&top presenting"), {Qt::Key_Escape}, [this] { window_.backToFigure(); });
  addLiveMenu(menu, tr("Present &on"), [this](QMenu* displays) {
    for (const QScreen* screen : QApplication::screens()) {
      const QString label = QString("%1 (%2 × %3)")
                                .arg(asMenuText(screen->name()))
                                .arg(screen->size().width())
                                .arg(screen->size().height());
      QAction* item = addItem(displays, label, {},
                              [this, name = screen->name()] { presentation_.chooseScreen(name); });
      item->setCheckable(true);
      item->setChecked(screen == Presentation::audienceScreen());
    }
  });
  menu->addSeparator();

  // A click on a blank screen only brings the picture back.
  Veil& veil = presentation_.veil();
  const auto clicker = [this, &veil](void (Director::*go)()) {
    return [this, &veil, go] {
      if (veil.isBlank()) {
        veil.set(false, veil.hasSpotlight());
      } else {
        (window_.director().*go)();
      }
    };
  };
  enableWithScenes(
      {addItem(menu, tr("&Next"), {Qt::Key_PageDown}, clicker(&Director::forward)),
       addItem(menu, tr("&Back"), {Qt::Key_PageUp}, clicker(&Director::back)),
       addItem(menu, tr("S&kip to the next scene"), {Qt::CTRL | Qt::Key_PageDown},
               [this] { window_.director().showScene(document_.index() + 1); }),
       addItem(menu, tr("Skip to the scene b&efore"), {Qt::CTRL | Qt::Key_PageUp},
               [this] { window_.director().showScene(document_.index() - 1); }),
       addItem(menu, tr("&First scene"), {Qt::CTRL | Qt::Key_Home},
               [this] { window_.director().jumpTo(0); }),
       addItem(menu, tr("&All scenes, or jump to a number…"), {Qt::CTRL | Qt::Key_G},
               [this] { window_.showOverview(); }),
       addItem(menu, tr("Back to &where you were"), {Qt::ALT | Qt::Key_Left},
               [this] { window_.director().goBackToWhereWeWere(); }),
       addItem(menu, tr("&Restore the scene"), {Qt::Key_R}, clicker(&Director::restore))});
  menu->addSeparator();

  enableWhile({addItem(menu, tr("B&lank the screen"), {Qt::Key_B, Qt::Key_Period},
                       [&veil] { veil.set(!veil.isBlank(), veil.hasSpotlight()); })},
              [this] { return workspace_.isPresenting(); });
  enableWhile(
      {addItem(menu, tr("Show all the &controls"), {Qt::Key_C},
               [this] { window_.toggleControls(); })},
      [this] {
        return !workspace_.task() &&
               (workspace_.isPresenting() || (workspace_.showsScene() && !workspace_.editsScene()));
      });
  addItem(menu, tr("S&potlight"), {Qt::Key_P}, [this, &veil] {
    veil.set(false, !veil.hasSpotlight());
    window_.aimSpotlight();
  });
  return menu;
}

QMenu* Menus::buildHelpMenu() {
  QMenu* menu = window_.menuBar()->addMenu(tr("&Help"));
  addItem(menu, tr("&Manual"), {Qt::SHIFT | Qt::Key_F1}, [this] { window_.showManual(); });
  addItem(menu, tr("&Keys"), {Qt::Key_F1, Qt::Key_Question}, [this] { window_.showKeys(); });
  addItem(menu, tr("&About Triptych"), {}, [this] {
    QMessageBox::about(
        &window_, tr("About Triptych"),
        tr("Triptych %1\nHats, Hex and the three-player game.\n\nIt is built on three texts: “The "
           "three-colour hat guessing game on the cycle graphs” by Witold W. Szczechla, the "
           "unsigned essay “A board that cannot be drawn”, and “Solving the Three-Player-Game” by "
           "Fangqi Li. The manual has a bibliography.\n\nFree software "
           "under the GNU GPL, version 3 or later.")
            .arg(TRIPTYCH_VERSION));
  });
  return menu;
}

QMenu* Menus::buildCursorKeys() {
  auto* keys = new QMenu(&window_);
  for (const auto& [text, key, direction] :
       {std::tuple{tr("Point left"), Qt::Key_Left, QPointF(-1, 0)},
        {tr("Point right"), Qt::Key_Right, {1, 0}},
        {tr("Point up"), Qt::Key_Up, {0, -1}},
        {tr("Point down"), Qt::Key_Down, {0, 1}}})
    addItem(keys, text, {Qt::SHIFT | key}, [this, towards = direction] {
      window_.pageView().canvas().moveCursor(towards);
      window_.aimSpotlight();
    });
  addItem(keys, tr("Click there"), {Qt::Key_Return, Qt::Key_Enter}, [this] {
    auto* button = qobject_cast<QAbstractButton*>(window_.focusWidget());
    button ? button->click() : window_.pageView().canvas().activateCursor();
  });
  return keys;
}

void Menus::enableWhile(const QList<QAction*>& actions, const std::function<bool()>& condition) {
  const auto refresh = [actions, condition] {
    for (QAction* action : actions) action->setEnabled(condition());
  };
  connect(&document_, &Document::changed, this, refresh);
  connect(&workspace_, &Workspace::shown, this, refresh);
  connect(&window_.director().tutor(), &Tutor::changed, this, refresh);
  refresh();
}

void Menus::enableOutsideTasks(const QList<QAction*>& actions) {
  enableWhile(actions, [this] { return !workspace_.hasOpenTask(); });
}

void Menus::enableWithScenes(const QList<QAction*>& actions) {
  enableWhile(actions, [this] { return document_.scene() != nullptr; });
}

}  // namespace triptych::ui
