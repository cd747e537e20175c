#include "ui/shell/help/home.h"

#include "ui/kit/widgets/widgets.h"
#include "ui/shell/lecture/scene_preview.h"

namespace triptych::ui {

Home::Home(const Catalogue& catalogue, Thumbnails& thumbnails) {
  QPushButton* tour = makeButton(tr("Take the tour"), "primary");
  tour->setObjectName("tour");
  connect(tour, &QPushButton::clicked, this, [this] { emit lectureChosen("tour"); });
  setFocusProxy(tour);

  QHBoxLayout* cards = makeRow({}, 18);
  for (const Exhibit& exhibit : catalogue) cards->addWidget(makeCard(exhibit, thumbnails), 1);

  QVBoxLayout* column = makeColumn(this, 8, {40, 16, 40, 16});
  column->addStretch(2);
  column->addWidget(makeLabel("Triptych", "masthead"), 0, Qt::AlignHCenter);
  column->addWidget(
      makeLabel(
          tr("Three games, each with a surprise in it. Play them, and then see why it is true."),
          "prose"),
      0, Qt::AlignHCenter);
  column->addSpacing(8);
  column->addWidget(tour, 0, Qt::AlignHCenter);
  column->addStretch(1);
  column->addLayout(cards, 14);
  column->addStretch(2);
}

QWidget* Home::makeCard(const Exhibit& exhibit, Thumbnails& thumbnails) {
  const Page& first = exhibit.pages.front();
  auto* preview = new ScenePreview(thumbnails);
  View unsolved = first.openingView();
  unsolved.answersHidden = true;
  preview->setScene(Scene{&first, first.openingState(), unsolved});

  QVBoxLayout* ways = makeColumn(nullptr, 6);
  const auto way = [&](const QString& text, const char* role, const std::function<void()>& go) {
    QPushButton* button = makeButton(text, role);
    button->setAccessibleName(text + ": " + exhibit.title);
    connect(button, &QPushButton::clicked, this, go);
    return button;
  };
  ways->addWidget(
      way(tr("Learn it"), "primary", [this, &exhibit] { emit lectureChosen(exhibit.lecture); }));
  ways->addLayout(
      makeRow({way(tr("Explore freely"), "", [this, &first] { emit pageChosen(first); }),
               way(tr("Lecture with it"), "",
                   [this, &exhibit] { emit lectureWantedForTeaching(exhibit.lecture); })}));

  QLabel* summary = makeParagraph(exhibit.summary, "prose");
  summary->setAlignment(Qt::AlignTop);
  summary->setObjectName("summary");
  auto* card = new QFrame;
  card->setObjectName("card");
  QVBoxLayout* column = makeColumn(card, 8, {14, 14, 14, 14});
  column->addWidget(preview, 1);
  column->addWidget(makeLabel(exhibit.title, "title"));
  column->addWidget(summary);
  column->addLayout(ways);
  return card;
}

}  // namespace triptych::ui
