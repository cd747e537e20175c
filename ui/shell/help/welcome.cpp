#include "ui/shell/help/welcome.h"

#include "ui/kit/widgets/widgets.h"
#include "ui/shell/lecture/scene_preview.h"

namespace triptych::ui {

Welcome::Welcome(const Catalogue& catalogue, Thumbnails& thumbnails) {
  QPushButton* tour = makeButton(tr("Take the tour"), "primary");
  tour->setObjectName("tour");
  connect(tour, &QPushButton::clicked, this, [this] { emit lectureChosen("tour"); });
  setFocusProxy(tour);

  QHBoxLayout* cards = makeRow({}, 18);
  for (const Exhibit& exhibit : catalogue) cards->addWidget(makeCard(exhibit, thumbnails), 1);

  QVBoxLayout* column = makeColumn(this, 8, {40, 16, 40, 16});
  column->addStretch(2);
  column->addWidget(makeLabel("Triptych", "masthead"), 0, Qt::AlignHCenter);
  column->addWidget(makeLabel(tr("Three results to take apart. Change anything, and see the answer "
                                 "and how it is known."),
                              "prose"),
                    0, Qt::AlignHCenter);
  column->addSpacing(8);
  column->addWidget(tour, 0, Qt::AlignHCenter);
  column->addStretch(1);
  column->addLayout(cards, 14);
  column->addStretch(2);
}

QWidget* Welcome::makeCard(const Exhibit& exhibit, Thumbnails& thumbnails) {
  const Page& first = exhibit.pages.front();
  auto* preview = new ScenePreview(thumbnails);
  preview->setScene(Scene{&first, first.initialState(), first.initialView});

  QPushButton* explore = makeButton(tr("Explore"));
  explore->setAccessibleName(tr("Explore %1").arg(exhibit.title));
  connect(explore, &QPushButton::clicked, this, [this, &first] { emit pageChosen(first); });
  QHBoxLayout* buttons = makeRow({explore});
  if (!exhibit.lecture.isEmpty()) {
    QPushButton* lecture = makeButton(tr("Follow the lecture"));
    lecture->setAccessibleName(tr("Lecture on %1").arg(exhibit.title));
    connect(lecture, &QPushButton::clicked, this,
            [this, &exhibit] { emit lectureChosen(exhibit.lecture); });
    buttons->addWidget(lecture);
  }

  QLabel* summary = makeParagraph(exhibit.summary, "caption");
  summary->setAlignment(Qt::AlignTop);
  summary->setObjectName("summary");
  auto* card = new QFrame;
  card->setObjectName("card");
  QVBoxLayout* column = makeColumn(card, 8, {14, 14, 14, 14});
  column->addWidget(preview, 1);
  column->addWidget(makeLabel(exhibit.title, "title"));
  column->addWidget(summary);
  column->addLayout(buttons);
  return card;
}

}  // namespace triptych::ui
