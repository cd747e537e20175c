#include "ui/shell/lecture/scene_bar.h"

#include <QLineEdit>
#include <QScrollBar>

#include "ui/kit/widgets/scroller.h"
#include "ui/kit/widgets/widgets.h"

namespace triptych::ui {

SceneBar::SceneBar(Director& director) : director_(director), modes_(new QStackedWidget) {
  setObjectName("sceneBar");
  modes_->addWidget(makeReader());
  modes_->addWidget(makeEditor());
  makeColumn(this, 0, {10, 7, 7, 7})->addWidget(modes_);
  keepFresh([this](const Scene&) {
    const bool isEditing = director_.document().isEditing();
    modes_->setCurrentIndex(isEditing ? 1 : 0);
    restyle(this, "role", isEditing ? "editing" : "");
  });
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
  connect(edit, &QPushButton::clicked, this, [this] { director_.workspace().setEditing(true); });
  QPushButton* explore = makeButton(tr("Explore this freely"));
  explore->setToolTip(toolTipFor(tr("Copy this figure to your own pages, under Exhibits")));
  connect(explore, &QPushButton::clicked, this, &SceneBar::exploreRequested);
  QPushButton* restore = makeButton(tr("Discard my changes"));
  restore->setToolTip(toolTipFor(tr("Show the scene as it was written"), Qt::Key_R));
  connect(restore, &QPushButton::clicked, &director_, &Director::restore);
  QLabel* place = makeParagraph({}, "small");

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
    const QString where = director_.workspace().showsScratch()
                              ? tr("A copy of scene %1 of %2. The lecture is unchanged.")
                              : tr("Reading scene %1 of %2");
    place->setText(where.arg(document.index() + 1).arg(document.lecture().size()));
    restore->setVisible(director_.workspace().showsScratch());
  });

  auto* reader = new QWidget;
  QVBoxLayout* column = makeColumn(reader, 4);
  column->addWidget(scroller, 1);
  QHBoxLayout* row = makeRow({place, restore, explore, edit, back, next}, 4);
  row->setStretch(0, 1);
  column->addLayout(row);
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
  QPushButton* done = makeButton(tr("Done"));
  done->setToolTip(toolTipFor(tr("Stop editing, and read the lecture as a student would")));
  hides->setToolTip(toolTipFor(tr("Keep the answer back until the next click")));
  plays->setToolTip(toolTipFor(tr("Let the clicker go on through the page's steps")));
  for (QPushButton* toggle : {hides, plays}) toggle->setCheckable(true);
  connect(hides, &QPushButton::clicked, &director_, &Director::setSceneHidesAnswer);
  connect(plays, &QPushButton::clicked, this, [&document](bool on) {
    document.change(tr("Play steps"), [&](Scene& scene) { scene.playsSteps = on; });
  });
  connect(done, &QPushButton::clicked, this, [this] {
    director_.workspace().setEditing(false);
    emit typingFinished();
  });

  QPlainTextEdit* notes = makeTextBox(tr("Notes"), tr("Notes"), &Scene::notes);
  keepFresh([=](const Scene& scene) {
    if (title->text() != scene.title) title->setText(scene.title);
    hides->setChecked(scene.view.answersHidden);
    plays->setChecked(scene.playsSteps);
  });

  auto* editor = new QWidget;
  QVBoxLayout* column = makeColumn(editor, 4);
  column->addLayout(makeRow({title, hides, plays, done}, 4));
  QHBoxLayout* boxes = makeRow({}, 4);
  boxes->addWidget(notes, 3);
  boxes->addWidget(makeAnswerBox(), 2);
  column->addLayout(boxes, 1);
  column->addWidget(makeScratchOffer());
  return editor;
}

// A lecture opens for editing, perhaps in front of a class, so written answers wait to be asked
// for.
QWidget* SceneBar::makeAnswerBox() {
  QPlainTextEdit* box =
      makeTextBox(tr("Answer"), tr("Notes to show with the answer"), &Scene::answer);
  QPushButton* cover = makeButton(tr("Show the notes on the answer"));
  auto* stack = new QStackedWidget;
  stack->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  stack->addWidget(cover);
  stack->addWidget(box);
  cover->setCheckable(true);
  const auto refresh = [stack, cover, box](const Scene& scene) {
    if (box->hasFocus()) cover->setChecked(true);
    stack->setCurrentIndex(cover->isChecked() || scene.answer.isEmpty() ? 1 : 0);
    stack->setVisible(scene.view.answersHidden || !scene.answer.isEmpty() || box->hasFocus());
  };
  keepFresh(refresh);
  connect(cover, &QPushButton::clicked, this,
          [this, refresh] { refresh(*director_.document().scene()); });
  connect(&director_.document(), &Document::replaced, this, [cover] { cover->setChecked(false); });
  return stack;
}

QWidget* SceneBar::makeScratchOffer() {
  Document& document = director_.document();
  QLabel* status = makeLabel({}, "small");
  status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  QPushButton* adopt = makeButton(tr("Use the copy instead"), "slim");
  QPushButton* discard = makeButton(tr("Discard the copy"), "slim");
  connect(adopt, &QPushButton::clicked, this,
          [&document] { document.adoptScratch({document.index()}); });
  connect(discard, &QPushButton::clicked, &document, &Document::discardScratch);
  keepFresh([=, &document](const Scene&) {
    const bool hasScratch = document.scratch() != nullptr;
    status->setText(
        hasScratch ? tr("You are editing the original. Your changed copy is set aside until you "
                        "press Done.")
                   : tr("You are editing scene %1 of %2. A change to the figure changes the scene.")
                         .arg(document.index() + 1)
                         .arg(document.lecture().size()));
    for (QPushButton* button : {adopt, discard}) button->setVisible(hasScratch);
  });
  auto* offer = new QWidget;
  QHBoxLayout* row = makeRow({status, adopt, discard}, 4);
  row->setStretch(0, 1);
  offer->setLayout(row);
  return offer;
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
    const Scene* scene = director_.document().scene();
    if (scene != nullptr && director_.workspace().showsScene()) refresh(*scene);
  });
}

}  // namespace triptych::ui
