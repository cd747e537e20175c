#include "ui/shell/lecture/presenter_console.h"

#include <QTime>

#include "ui/kit/widgets/scroller.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/shell/lecture/scene_preview.h"

namespace triptych::ui {

PresenterConsole::PresenterConsole(Director& director, Thumbnails& thumbnails) {
  setObjectName("window");
  setWindowTitle(tr("Presenter's notes"));
  setAttribute(Qt::WA_StyledBackground);
  setAttribute(Qt::WA_QuitOnClose, false);

  QLabel* place = makeLabel({}, "heading");
  QLabel* title = makeParagraph({}, "title");
  QLabel* notes = makeParagraph({}, "script");
  notes->setObjectName("notes");
  notes->setAlignment(Qt::AlignTop);
  auto* script = new Scroller(notes);
  script->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  QLabel* time = makeLabel({}, "headline");
  QLabel* since = makeLabel({}, "muted");
  QLabel* nextTitle = makeParagraph({}, "value");
  nextTitle->setObjectName("next");
  auto* next = new ScenePreview(thumbnails);
  QPushButton* back = makeButton(tr("Back"));
  QPushButton* forward = makeButton(tr("Next"), "primary");
  connect(back, &QPushButton::clicked, &director, &Director::back);
  connect(forward, &QPushButton::clicked, &director, &Director::forward);

  QVBoxLayout* left = makeColumn(nullptr, 8);
  left->addWidget(place);
  left->addWidget(title);
  left->addWidget(script, 1);
  QVBoxLayout* right = makeColumn(nullptr, 8);
  right->addLayout(makeRow({time, nullptr, since}));
  right->addWidget(makeLabel(tr("Next scene").toUpper(), "heading"));
  right->addWidget(nextTitle);
  right->addWidget(next, 2);
  right->addLayout(makeRow({back, forward}));
  right->addWidget(makeParagraph(tr("B blanks the screen. P is the spotlight. Ctrl+P is the pen. "
                                    "Ctrl+G shows all the scenes. R restores the scene. Esc ends."),
                                 "small"));
  right->addStretch(1);
  auto* columns = new QHBoxLayout(this);
  columns->setContentsMargins(32, 24, 32, 24);
  columns->setSpacing(32);
  columns->addLayout(left, 3);
  columns->addLayout(right, 2);

  const auto refresh = [=, &document = director.document()] {
    const Scene* scene = document.scene();
    const int following = document.index() + 1;
    const bool goesOn = following < document.lecture().size();
    place->setText(
        scene ? tr("Scene %1 of %2").arg(following).arg(document.lecture().size()).toUpper()
              : QString());
    title->setText(scene ? scene->plainTitle().left(200) : tr("No scenes"));
    notes->setText(scene ? (scene->notes + "\n\n" + scene->answer).trimmed() : QString());
    nextTitle->setText(goesOn ? document.lecture()[following].plainTitle().left(200)
                              : tr("The end"));
    next->setScene(goesOn ? std::optional(document.lecture()[following]) : std::nullopt);
  };
  connect(&director.document(), &Document::changed, this, refresh);
  refresh();

  const auto tick = [this, time, since] {
    const qint64 seconds = elapsed_.elapsed() / 1000;
    time->setText(QTime::currentTime().toString("hh:mm"));
    since->setText(
        tr("%1:%2 since the start").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar('0')));
  };
  connect(&clock_, &QTimer::timeout, this, tick);
  elapsed_.start();
  clock_.start(500);
  tick();
}

}  // namespace triptych::ui
