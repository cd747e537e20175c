#include "ui/kit/widgets/text_view.h"

namespace triptych::ui {

TextView::TextView(const QString& markdown) : markup_(parseMarkdown(markdown)) {
  setAccessibleDescription(plainTextOf(markup_));
}

int TextView::heightForWidth(int width) const {
  if (!isVisibleTo(window())) return 0;
  return qCeil(layoutAt(width).height()) + contentsMargins().top() + contentsMargins().bottom();
}

void TextView::paintEvent(QPaintEvent*) {
  QPainter painter(this);
  layoutAt(width()).paint(painter, contentsRect().topLeft());
}

const TextLayout& TextView::layoutAt(int width) const {
  const Style look = appliedStyle();
  const int pixels = qRound(14 * look.scale);
  if (const std::tuple wanted(width, pixels, look); laidOutFor_ != wanted) {
    laidOutFor_ = wanted;
    const double column =
        std::max(pixels, width - contentsMargins().left() - contentsMargins().right());
    layout_ = {
        markup_, {}, {{pixels, look.ink(), QFont::Normal, Qt::AlignLeft}, look}, {column, 1e4}};
  }
  return layout_;
}

}  // namespace triptych::ui
