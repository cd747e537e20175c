#include "ui/shell/editor/scene_settings.h"

#include <nlohmann/json.hpp>

#include <QCheckBox>
#include <QRadioButton>
#include <QRegularExpression>

#include <set>

#include "core/common/text.h"
#include "core/pages/model/task/task_rules.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/shell/editor/media_dialog.h"

namespace triptych::ui {

namespace {

std::vector<int> parseStops(const QString& typed) {
  static const QRegularExpression kSeparator("[,; ]");
  std::set<int> stops;
  for (const QString& number : typed.split(kSeparator, Qt::SkipEmptyParts))
    stops.insert(
        static_cast<int>(parseWholeNumber(number.toStdString(), "a step", 0, kLastStep - 1)));
  if (stops.size() > kMostStops)
    throw InputError("a scene has at most " + withCommas(kMostStops) + " stops");
  return {stops.begin(), stops.end()};
}

QString stopsText(const std::vector<int>& stops) {
  QStringList numbers;
  for (const int stop : stops) numbers << QString::number(stop);
  return numbers.join(", ");
}

}  // namespace

SceneSettings::SceneSettings(Director& director)
    : workspace_(director.workspace()), document_(director.document()) {
  QWidget* beside = makeArrangement(tr("Text beside"), Arrangement::Beside);
  QWidget* above = makeArrangement(tr("Text above"), Arrangement::Above);
  auto* forFigure = new QWidget;
  QVBoxLayout* rows = makeColumn(forFigure, 4);
  rows->addLayout(makeRow(
      {makeLabel(tr("Show"), "muted"),
       makeCheckBox(tr("Caption"), [](Scene& scene) -> bool& { return scene.shows.caption; }),
       makeCheckBox(tr("Legend"), [](Scene& scene) -> bool& { return scene.shows.legend; }),
       makeCheckBox(tr("Verdict"), [](Scene& scene) -> bool& { return scene.shows.verdict; }),
       makeCheckBox(tr("Step bar"), [](Scene& scene) -> bool& { return scene.shows.stepBar; }),
       nullptr,
       makeMenuButton(tr("Controls for students"),
                      [this](QMenu& menu) { fillControlsMenu(menu); })},
      10));
  rows->addLayout(makeRow(
      {makeCheckBox(tr("Play steps"), [](Scene& scene) -> bool& { return scene.playsSteps; }),
       makeLabel(tr("and stop at"), "muted"), makeStops()},
      10));

  QVBoxLayout* column = makeColumn(this, 4, {2, 0, 0, 0});
  column->addLayout(
      makeRow({beside, above, makeArrangement(tr("Title slide"), Arrangement::Title), nullptr,
               makeMediaButton(),
               makeMenuButton(tr("Figure"), [this](QMenu& menu) { fillFigureMenu(menu); })},
              10));
  column->addWidget(forFigure);
  column->addStretch(1);
  refreshers_.emplace_back([=](const Scene& scene) {
    static_cast<QRadioButton*>(beside)->setText(scene.hasFigure() ? tr("Text beside")
                                                                  : tr("Text slide"));
    above->setVisible(scene.hasFigure());
    forFigure->setVisible(scene.hasFigure());
  });
}

void SceneSettings::refresh(const Scene& scene) {
  for (const auto& refresher : refreshers_) refresher(scene);
}

QWidget* SceneSettings::makeArrangement(const QString& name, Arrangement arrangement) {
  auto* button = new QRadioButton(name);
  button->setAccessibleName(name);
  button->setFocusPolicy(Qt::TabFocus);
  connect(button, &QRadioButton::clicked, this, [this, arrangement] {
    document_.change(tr("Change the layout"),
                     [&](Scene& scene) { scene.arrangement = arrangement; });
  });
  refreshers_.emplace_back([button, arrangement](const Scene& scene) {
    const bool isPlain = !scene.hasFigure() && scene.arrangement != Arrangement::Title;
    if (arrangement == (isPlain ? Arrangement::Beside : scene.arrangement))
      button->setChecked(true);
  });
  return button;
}

QWidget* SceneSettings::makeCheckBox(const QString& name,
                                     const std::function<bool&(Scene&)>& setting) {
  auto* box = new QCheckBox(name);
  box->setAccessibleName(name);
  box->setFocusPolicy(Qt::TabFocus);
  connect(box, &QCheckBox::clicked, this, [this, name, setting](bool isOn) {
    document_.change(name, [&](Scene& scene) { setting(scene) = isOn; });
  });
  refreshers_.emplace_back([box, setting](Scene scene) { box->setChecked(setting(scene)); });
  return box;
}

QWidget* SceneSettings::makeStops() {
  auto* box = new LineBox;
  box->setAccessibleName(tr("Stops"));
  box->setPlaceholderText(tr("the figure's usual stops, or steps such as 3, 7, 12"));
  connect(box, &LineBox::abandoned, this,
          [this, box] { box->setText(stopsText(document_.scene()->stops)); });
  connect(box, &LineBox::editingFinished, this, [this, box] {
    if (!box->isModified()) return;
    box->setModified(false);
    try {
      const std::vector<int> stops = parseStops(box->text());
      document_.change(tr("Choose the stops"), [&](Scene& scene) { scene.stops = stops; });
    } catch (const InputError& error) {
      workspace_.current().notifyOf(error);
    }
  });
  refreshers_.emplace_back([box](const Scene& scene) {
    box->setEnabled(scene.playsSteps);
    if (!box->isModified()) box->setText(stopsText(scene.stops));
  });
  return box;
}

QWidget* SceneSettings::makeMediaButton() {
  QPushButton* button = makeButton(tr("Web and paper…"));
  connect(button, &QPushButton::clicked, this, [this] {
    MediaDialog dialog(this, *document_.scene());
    if (dialog.exec() == QDialog::Accepted)
      document_.change(dialog.windowTitle(), [&](Scene& scene) { dialog.applyTo(scene); });
  });
  return button;
}

void SceneSettings::fillFigureMenu(QMenu& menu) {
  const auto offer = [this](QMenu& into, const QString& name, const Page& page) {
    QAction* item = into.addAction(name, this, [this, &page] {
      if (document_.scene()->page == &page) return;
      const Bench& bench = workspace_.bench();
      const bool isText = &page == &textPage();
      document_.replaceFigure(page, isText ? page.initialState() : bench.stateOf(page),
                              isText ? View() : bench.viewOf(page));
    });
    item->setCheckable(true);
    item->setChecked(document_.scene()->page == &page);
  };
  offer(menu, tr("No figure"), textPage());
  for (const Exhibit& exhibit : workspace_.catalogue()) {
    QMenu* pages = menu.addMenu(exhibit.title);
    for (const Page& page : exhibit.pages) offer(*pages, page.title, page);
  }
}

void SceneSettings::fillControlsMenu(QMenu& menu) {
  const Scene& shown = *document_.scene();
  const Tools harmless = shown.task ? shown.page->model->tasks->harmlessTools() : Tools();
  for (const ControlGroup& group : groups_) {
    if (shown.task && !std::ranges::contains(harmless, group.id.toStdString())) continue;
    QAction* item = menu.addAction(group.name, this, [this, id = group.id](bool isOffered) {
      document_.change(tr("Choose the controls"), [&](Scene& scene) {
        scene.controls.removeAll(id);
        if (isOffered) scene.controls << id;
      });
    });
    item->setCheckable(true);
    item->setChecked(document_.scene()->controls.contains(group.id));
  }
}

}  // namespace triptych::ui
