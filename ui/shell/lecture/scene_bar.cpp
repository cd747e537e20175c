#include "ui/shell/lecture/scene_bar.h"

#include <QLineEdit>
#include <QScrollBar>

#include "ui/kit/scroller.h"
#include "ui/kit/widgets.h"

namespace triptych::ui {

SceneBar::SceneBar(Director& director) : director_(director), modes_(new QStackedWidget) {
  setObjectName("sceneBar");
  modes_->addWidget(makeReader());
  modes_->addWidget(makeEditor());
  makeColumn(this, 0, {10, 7, 7, 7})->addWidget(modes_);
}

void SceneBar::setEditing(bool editing) {
  modes_->setCurrentIndex(editing ? 1 : 0);
}

QWidget* SceneBar::makeReader() {
  QLabel* notes = makeParagraph({}, "prose");
  notes->setObjectName("notes");
  notes->setAlignment(Qt::AlignTop);
  auto* scroller = new Scroller(notes);
  scroller->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  scroller->setFocusPolicy(Qt::TabFocus);

  QPushButton* next = makeButton(tr("Next"), "primary");
  QPushButton* back = makeButton(tr("Back"));
  QPushButton* edit = makeButton(tr("Edit"));
  next->setToolTip(toolTipFor(tr("Next"), Qt::Key_PageDown));
  back->setToolTip(toolTipFor(tr("Back"), Qt::Key_PageUp));
  connect(next, &QPushButton::clicked, &director_, &Director::forward);
  connect(back, &QPushButton::clicked, &director_, &Director::back);
  connect(edit, &QPushButton::clicked, this, [this] { setEditing(true); });
  QLabel* place = makeLabel({}, "small");
  place->setAlignment(Qt::AlignCenter);

  keepFresh([=, this](const Scene& scene) {
    const bool answered = director_.isAnswered() && !scene.answer.isEmpty();
    const QString text = answered ? (scene.notes + '\n' + scene.answer).trimmed() : scene.notes;
    if (text != notes->text()) {
      notes->setText(text);
      // The answer comes last, and must not arrive out of sight.
      QTimer::singleShot(30, scroller, [scroller, answered] {
        QScrollBar* bar = scroller->verticalScrollBar();
        bar->setValue(answered ? bar->maximum() : 0);
      });
    }
    next->setEnabled(director_.canGoForward());
    back->setEnabled(director_.canGoBack());
    const Document& document = director_.document();
    place->setText(
        director_.isOnScene()
            ? tr("Scene %1 of %2").arg(document.index() + 1).arg(document.lecture().size())
            : tr("R restores it"));
  });

  auto* buttons = new QWidget;
  QVBoxLayout* column = makeColumn(buttons, 4);
  column->addWidget(next);
  column->addLayout(makeRow({back, edit}, 4));
  column->addWidget(place);
  auto* reader = new QWidget;
  QHBoxLayout* row = makeRow({scroller, buttons}, 10);
  row->setStretch(0, 1);
  reader->setLayout(row);
  return reader;
}

QWidget* SceneBar::makeEditor() {
  Document& document = director_.document();
  auto* title = new QLineEdit;
  title->setAccessibleName(tr("Scene title"));
  title->setPlaceholderText(tr("Title"));
  connect(title, &QLineEdit::textEdited, this, [&document](const QString& text) {
    document.change(tr("Title a scene"), [&](Scene& scene) { scene.title = text; }, true);
  });
  connect(title, &QLineEdit::returnPressed, this, &SceneBar::typingFinished, Qt::QueuedConnection);

  QPushButton* hides = makeButton(tr("Hide answer"));
  QPushButton* plays = makeButton(tr("Play steps"));
  QPushButton* update = makeButton(tr("Update"));
  QPushButton* done = makeButton(tr("Done"));
  hides->setToolTip(toolTipFor(tr("Keep the answer back until the next click")));
  plays->setToolTip(toolTipFor(tr("Let the clicker go on through the page's steps")));
  update->setToolTip(toolTipFor(tr("Make this scene the page as it is now"), Qt::CTRL | Qt::Key_U));
  for (QPushButton* toggle : {hides, plays}) toggle->setCheckable(true);
  connect(hides, &QPushButton::clicked, &director_, &Director::setSceneHidesAnswer);
  connect(plays, &QPushButton::clicked, this, [&document](bool on) {
    document.change(tr("Play steps"), [&](Scene& scene) { scene.playsSteps = on; });
  });
  connect(update, &QPushButton::clicked, &director_, &Director::updateScene);
  connect(done, &QPushButton::clicked, this, [this] {
    setEditing(false);
    emit typingFinished();
  });

  QPlainTextEdit* notes = makeTextBox(tr("Notes"), tr("Notes"), &Scene::notes);
  QPlainTextEdit* answer =
      makeTextBox(tr("Answer"), tr("Notes to show with the answer"), &Scene::answer);
  keepFresh([=, this](const Scene& scene) {
    restyle(update, "role", director_.isOnScene() ? "" : "primary");
    if (title->text() != scene.title) title->setText(scene.title);
    hides->setChecked(scene.view.answersHidden);
    plays->setChecked(scene.playsSteps);
    answer->setVisible(scene.view.answersHidden || !scene.answer.isEmpty() || answer->hasFocus());
  });

  auto* editor = new QWidget;
  QVBoxLayout* column = makeColumn(editor, 4);
  column->addLayout(makeRow({title, hides, plays, update, done}, 4));
  column->addLayout(makeRow({notes, answer}, 4), 1);
  return editor;
}

QPlainTextEdit* SceneBar::makeTextBox(const QString& name, const QString& prompt,
                                      QString Scene::* text) {
  auto* box = new TextBox(name);
  box->setPlaceholderText(prompt);
  box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  connect(box, &TextBox::textChanged, this, [this, name, box, text] {
    director_.document().change(name, [&](Scene& scene) { scene.*text = box->text(); }, true);
  });
  keepFresh([box, text](const Scene& scene) { box->showText(scene.*text); });
  return box;
}

void SceneBar::keepFresh(const std::function<void(const Scene&)>& refresh) {
  connect(&director_, &Director::changed, this, [this, refresh] {
    if (const Scene* scene = director_.document().scene()) refresh(*scene);
  });
}

}  // namespace triptych::ui
