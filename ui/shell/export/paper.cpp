#include "ui/shell/export/paper.h"

#include <ranges>

#include "ui/kit/text/text_lines.h"

namespace triptych::ui {

Paper::Paper(const QString& name)
    : pdf_(QPageSize(QPageSize::A4), name), footer_(name.simplified()) {}

void Paper::startPage() {
  pdf_.startPage();
  y_ = kMargin;
  const double foot = pdf_.size().height() - kMargin * 0.6;
  const QString shown =
      QFontMetricsF(figureFont(11)).elidedText(footer_, Qt::ElideRight, width() - 50);
  drawLabel(painter(), {kMargin, foot}, shown, {11, Style().muted(), QFont::Normal, Qt::AlignLeft});
  drawLabel(painter(), {kMargin + width(), foot}, QString::number(pdf_.pages()),
            {11, Style().muted(), QFont::Normal, Qt::AlignRight});
}

double Paper::take(double band) {
  if (band > roomLeft() && y_ > kMargin) startPage();
  return std::exchange(y_, y_ + band);
}

void Paper::write(const QString& text, const Type& type, double spaceAfter) {
  if (text.isEmpty()) return;
  for (const QString& words : text.split('\n')) {
    TextLines paragraph(type, true);
    paragraph.addWords(words);
    paragraph.breakLines(width(), 1.45);
    for (int line = 0; line < std::ssize(paragraph.lines()); ++line)
      paragraph.paintLine(painter(), line, {kMargin, take(paragraph.lines()[line].height)});
  }
  skip(spaceAfter);
}

void Paper::write(const TextLayout& text, double left) {
  std::vector<double> tops = text.pageTops(height());
  tops.push_back(text.height());
  for (const auto [top, bottom] : std::views::pairwise(tops))
    text.paint(painter(), {left, take(bottom - top)}, TextLayout::kAllClicks, top, bottom);
}

void Paper::draw(const Picture& picture, QPointF topLeft, double scale) {
  painter().save();
  painter().translate(topLeft);
  painter().scale(scale, scale);
  picture.paint(painter());
  painter().restore();
}

void Paper::rule(double left, double right, double pitch) {
  const double base = take(pitch) + pitch;
  painter().setPen(QPen(Style().faint(), 0.6));
  painter().drawLine(QPointF(left, base), QPointF(right, base));
}

}  // namespace triptych::ui
