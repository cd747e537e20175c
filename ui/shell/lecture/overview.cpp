#include "ui/shell/lecture/overview.h"

#include <QKeyEvent>

#include "ui/kit/widgets/widgets.h"

namespace triptych::ui {

Overview::Overview(Director& director, Thumbnails& thumbnails, QWidget& window)
    : QDialog(&window),
      director_(director),
      list_(new SceneList(director.document(), thumbnails, {216, 144})),
      prompt_(makeLabel({}, "prose")) {
  setWindowTitle(tr("All scenes"));
  setAttribute(Qt::WA_DeleteOnClose);
  resize(window.size() * 0.94);
  list_->setObjectName("overview");
  list_->setAccessibleName(tr("All scenes"));
  list_->setFlow(QListView::LeftToRight);
  list_->setWrapping(true);
  list_->setResizeMode(QListView::Adjust);
  list_->setSpacing(4);
  list_->installEventFilter(this);
  connect(list_, &QListView::clicked, this, &Overview::jump);
  QPushButton* close = makeButton(tr("Close"));
  connect(close, &QPushButton::clicked, this, &QDialog::reject);
  QVBoxLayout* column = makeColumn(this, 8, {16, 12, 12, 12});
  column->addLayout(makeRow({prompt_, nullptr, close}));
  column->addWidget(list_, 1);
  list_->setFocus();
  typeNumber({});
}

bool Overview::eventFilter(QObject* watched, QEvent* event) {
  if (watched != list_ || event->type() != QEvent::KeyPress) return false;
  const int key = static_cast<QKeyEvent*>(event)->key();
  if (key == Qt::Key_Return || key == Qt::Key_Enter) {
    if (list_->currentIndex().isValid()) jump();
  } else if (key >= Qt::Key_0 && key <= Qt::Key_9) {
    typeNumber((typed_ + QChar(key)).right(5));
  } else if (key == Qt::Key_Backspace) {
    typeNumber(typed_.left(typed_.size() - 1));
  } else {
    typeNumber({});
    return false;
  }
  return true;
}

void Overview::typeNumber(const QString& digits) {
  typed_ = digits;
  if (digits.isEmpty()) {
    prompt_->setText(
        tr("Click a scene, or type its number and press Enter. Alt+Left then brings you back."));
    return;
  }
  list_->setCurrentIndex(list_->model()->index(digits.toInt() - 1, 0));
  prompt_->setText(list_->currentIndex().isValid() ? tr("Enter goes to scene %1.").arg(digits)
                                                   : tr("There is no scene %1.").arg(digits));
}

void Overview::jump() {
  const int index = list_->currentIndex().row();
  accept();
  director_.jumpTo(index);
}

}  // namespace triptych::ui
