#include "ui/shell/scene/commentary.h"

#include "ui/kit/text/text_lines.h"

namespace triptych::ui {

namespace {

/// Paragraphs, one under another.
class Stack {
 public:
  explicit Stack(double width) : width_(width) {}

  void add(const Type& type, double gapBefore, const std::function<void(TextLines&)>& fill) {
    auto paragraph = std::make_unique<TextLines>(type, false);
    fill(*paragraph);
    paragraph->breakLines(width_, 1.28);
    const double top = paragraphs_.empty() ? 0 : height_ + gapBefore;
    height_ = top;
    for (const TextLines::Line& line : paragraph->lines()) height_ += line.height;
    paragraphs_.emplace_back(top, std::move(paragraph));
  }

  double height() const { return height_; }

  void paint(QPainter& painter, QPointF topLeft) const {
    for (const auto& [top, paragraph] : paragraphs_) {
      QPointF place = topLeft + QPointF(0, top);
      for (int line = 0; line < std::ssize(paragraph->lines()); ++line) {
        paragraph->paintLine(painter, line, place);
        place.ry() += paragraph->lines()[line].height;
      }
    }
  }

 private:
  double width_;
  double height_ = 0;
  std::vector<std::pair<double, std::unique_ptr<TextLines>>> paragraphs_;
};

Stack largestThatFits(const QRectF& area, int pixels,
                      const std::function<void(Stack&, int pixels)>& fill) {
  constexpr int kSmallest = 9;
  for (;; --pixels) {
    Stack stack(area.width());
    fill(stack, pixels);
    if (stack.height() <= area.height() || pixels == kSmallest) return stack;
  }
}

QString unbroken(QString words) {
  return words.replace(' ', QChar::Nbsp);
}

}  // namespace

void paintVerdict(QPainter& painter, const QRectF& area, const Verdict& verdict,
                  const Style& style) {
  const bool isList = area.height() > area.width();
  const Qt::Alignment alignment = isList ? Qt::AlignLeft : Qt::AlignHCenter;
  const QColor tone =
      std::array{style.ink(), style.good(), style.bad()}[static_cast<int>(verdict.tone)];
  const Stack stack = largestThatFits(area, isList ? 20 : 17, [&](Stack& lines, int pixels) {
    const Type small{pixels, style.muted(), QFont::Normal, alignment};
    lines.add({qRound(1.6 * pixels), tone, QFont::Bold, alignment}, 0,
              [&](TextLines& words) { words.addWords(verdict.headline); });
    if (!isList) {
      lines.add(small, 2, [&](TextLines& words) {
        for (const Row& row : verdict.rows) {
          words.addWords(unbroken(row.label + ' '));
          words.addWords(unbroken(row.value) + "     ", {.isBold = true}, style.ink());
        }
        words.addWords(verdict.basis);
      });
      return;
    }
    for (const Row& row : verdict.rows) {
      lines.add(small, 0.5 * pixels, [&](TextLines& words) {
        words.addWords(row.label + "  ");
        words.addWords(unbroken(row.value), {.isBold = true}, style.ink());
      });
      if (!row.detail.isEmpty() && row.detail.size() < 80)
        lines.add({qRound(0.75 * pixels), style.muted(), QFont::Normal, alignment}, 0,
                  [&](TextLines& words) { words.addWords(row.detail); });
    }
    lines.add({qRound(0.85 * pixels), style.muted(), QFont::Normal, alignment}, pixels,
              [&](TextLines& words) { words.addWords(verdict.basis); });
  });
  stack.paint(painter, area.topLeft());
}

void paintCaption(QPainter& painter, const QRectF& area, const QString& caption,
                  const Style& style) {
  const Stack stack = largestThatFits(area, 20, [&](Stack& lines, int pixels) {
    // An equation stays on one line.
    lines.add({pixels, style.ink()}, 0, [&](TextLines& words) {
      words.addWords(QString(caption).replace(" = ", unbroken(" = ")));
    });
  });
  stack.paint(painter, {area.left(), area.center().y() - stack.height() / 2});
}

}  // namespace triptych::ui
