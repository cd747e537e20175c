#include "ui/shell/banner.h"

#include "ui/kit/widgets/widgets.h"

namespace triptych::ui {

Banner::Banner() : text_(makeParagraph({})) {
  setObjectName("banner");
  text_->setObjectName("warnings");
  text_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  text_->setWordWrap(true);
  QPushButton* dismiss = makeButton(tr("Dismiss"));
  connect(dismiss, &QPushButton::clicked, this, &Banner::clear);
  QHBoxLayout* row = makeRow({text_, dismiss}, 12);
  row->setStretch(0, 1);
  row->setContentsMargins(16, 6, 14, 6);
  setLayout(row);
  refresh();
}

void Banner::add(const QString& message) {
  if (!messages_.contains(message)) messages_ << message;
  refresh();
}

void Banner::clear() {
  messages_.clear();
  refresh();
}

void Banner::setHeldBack(bool heldBack) {
  isHeldBack_ = heldBack;
  refresh();
}

void Banner::refresh() {
  constexpr qsizetype kMostShown = 3;
  QStringList lines;
  for (const QString& message : messages_.mid(0, kMostShown)) lines << message.left(400);
  if (messages_.size() > kMostShown)
    lines << tr("And %1 more, which “triptych export” lists.").arg(messages_.size() - kMostShown);
  text_->setText(lines.join('\n'));
  setHidden(isHeldBack_ || messages_.isEmpty());
}

}  // namespace triptych::ui
