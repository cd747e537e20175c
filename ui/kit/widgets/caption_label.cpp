#include "ui/kit/widgets/caption_label.h"

#include <QPainter>

namespace triptych::ui {
CaptionLabel::CaptionLabel(const char* name, Qt::Alignment alignment) {
  setObjectName(name);
  setAlignment(alignment);
  setTextFormat(Qt::PlainText);

  setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

QFont CaptionLabel::fittedFont() const {
  constexpr int kSmallest = 9;
  QFont type = font();
  while (type.pixelSize() > kSmallest && textHeight(type, room()) > height())
    type.setPixelSize(type.pixelSize() - 1);
  return type;
}

void CaptionLabel::paintEvent(QPaintEvent*) {
  const QFont type = fittedFont();
  const int needed = textHeight(type, room());
  int lineWidth = room();
  for (int cut = room() / 4; cut > 8 && isCentred(); cut /= 2)
    if (textHeight(type, lineWidth - cut) <= needed) lineWidth -= cut;
  QPainter painter(this);
  painter.setFont(type);
  painter.drawText(QRect((width() - lineWidth) / 2, 0, lineWidth, height()), flags(), text());
}

int CaptionLabel::textHeight(const QFont& type, int lineWidth) const {
  return QFontMetrics(type, this).boundingRect(0, 0, lineWidth, 0, flags(), text()).height();
}

}  // namespace triptych::ui
