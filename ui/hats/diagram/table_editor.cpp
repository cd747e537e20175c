#include "ui/hats/diagram/table_editor.h"

#include <QAbstractButton>
#include <QEvent>
#include <QGridLayout>

#include "ui/kit/paint/drawing.h"
#include "ui/kit/widgets/widgets.h"

namespace triptych::ui {

using namespace hats;

class TableEditor::Tile : public QAbstractButton {
 public:
  void setGuess(Hat guess, bool lit) {
    guess_ = guess;
    lit_ = lit;
    setAccessibleDescription(hatNumber(guess));
    update();
  }

  QSize sizeHint() const override {
    const int side = qRound(1.75 * fontMetrics().height());
    return {side, side};
  }

 protected:
  void paintEvent(QPaintEvent*) override {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const Style look = appliedStyle();
    drawGuess(painter, rect(), guess_, lit_, look);
    if (hasFocus())
      drawCard(painter, rect().adjusted(1, 1, -1, -1), 5, Qt::NoBrush, QPen(look.ink(), 2));
  }

 private:
  Hat guess_ = Hat::Green;
  bool lit_ = false;
};

TableEditor::TableEditor() {
  auto* grid = new QGridLayout(this);
  grid->setContentsMargins({});
  grid->setSpacing(1);
  for (const Hat hat : kHats) {
    grid->addWidget(makeLabel(hatNumber(hat), "small"), 0, number(hat), Qt::AlignCenter);
    grid->addWidget(makeLabel(hatNumber(hat) + ' ', "small"), number(hat), 0, Qt::AlignCenter);
  }
  for (int entry = 0; entry < 9; ++entry) {
    Tile* const tile = tiles_[entry] = new Tile;
    tile->setAccessibleName(
        tr("Guess for left %1, right %2").arg(entry / 3 + 1).arg(entry % 3 + 1));
    tile->setFocusPolicy(Qt::TabFocus);
    tile->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    tile->installEventFilter(this);
    grid->addWidget(tile, entry / 3 + 1, entry % 3 + 1);
    connect(tile, &Tile::clicked, this, [this, entry] { emit entryClicked(entry); });
  }
  setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

void TableEditor::setTable(const Table& table, std::optional<int> lit) {
  for (int entry = 0; entry < 9; ++entry)
    tiles_[entry]->setGuess(table.guesses[entry], lit == entry);
}

bool TableEditor::eventFilter(QObject* watched, QEvent* event) {
  if (event->type() == QEvent::Enter || event->type() == QEvent::FocusIn)
    emit entryPointedAt(static_cast<int>(std::ranges::find(tiles_, watched) - tiles_.begin()));
  if (event->type() == QEvent::Leave || event->type() == QEvent::FocusOut)
    emit entryPointedAt(std::nullopt);
  return false;
}

}  // namespace triptych::ui
