#include "ui/shell/export/sheet_item.h"

#include <ranges>

#include "ui/kit/vector/legibility.h"

namespace triptych::ui {

using namespace sheet;

namespace {

constexpr double kGap = 16;

}  // namespace

SheetItem::SheetItem(Paper& paper, TextSources sources, const std::optional<Picture>& natural,
                     double left)
    : paper_(paper),
      sources_(std::move(sources)),
      left_(left),
      right_(kLeft + paper.width()),
      edge_(right_) {
  if (!natural) return;
  const auto within = [&](QSizeF room) {
    return natural->fittedTo(natural->size().scaled(room, Qt::KeepAspectRatio).width());
  };
  for (const QSizeF room : {QSizeF(260, 175), QSizeF(310, 230)}) {
    figure_ = within(room);
    if (smallestLabelOf(figure_->vectors()) < kSmallestLegible) continue;
    beside_ = figure_->size().height();
    edge_ -= figure_->size().width() + kGap;
    return;
  }
  figure_ = within({right_ - left_, 380});
}

void SheetItem::addHeading(int number, const QString& title, const QString& marks) {
  const TextLayout words =
      set(parseMarkdownLine(title.left(240)), typeOf(kText + 1, QFont::Bold), right_ - left_ - 80);
  headingHeight_ = std::max(words.height(), 19.0) + 4;
  heading_ = [=, this](double top) {
    drawLabel(paper_.painter(), {kLeft, top + 9.5}, QString::number(number) + '.',
              typeOf(kText + 1, QFont::Bold));
    words.paint(paper_.painter(), {left_, top});
    drawLabel(paper_.painter(), {right_, top + 9.5}, marks,
              typeOf(kText - 1, QFont::Normal, Qt::AlignRight));
  };
}

void SheetItem::addText(const QString& markdown) {
  const TextLayout words = set(parseMarkdown(markdown), typeOf(kText), edge_ - left_);
  add(words.height() + 5, [=, this] {
    paper_.write(words, left_);
    paper_.skip(5);
  });
}

void SheetItem::addFigureIfBelow() {
  if (!figure_ || beside_ > 0) return;
  const QSizeF size = figure_->size();
  add(size.height() + 8, [=, this] {
    paper_.draw(*figure_, {(left_ + right_ - size.width()) / 2, paper_.take(size.height() + 8)});
  });
}

void SheetItem::addOptions(const std::vector<TaskCard::Option>& options) {
  constexpr double kBox = 22;
  std::vector<std::vector<std::tuple<TextLayout, double, bool>>> rows(options.empty() ? 0 : 1);
  for (double x = left_; const TaskCard::Option& option : options) {
    TextLayout words = set(parseMarkdownLine(option.text), typeOf(kText), edge_ - left_ - kBox);
    if (x > left_ && x + kBox + words.naturalWidth() > edge_) {
      rows.emplace_back();
      x = left_;
    }
    rows.back().emplace_back(words, x, option.mark == TaskCard::Option::Mark::Right);
    x += kBox + words.naturalWidth() + 2 * kGap;
  }
  for (const auto& row : rows) {
    const double height =
        6 + std::ranges::max(row | std::views::keys | std::views::transform(&TextLayout::height));
    add(height, [=, this] {
      const double middle = paper_.take(height) + height / 2;
      for (const auto& [words, x, isRight] : row) {
        drawCard(paper_.painter(), centredAt({x + 7, middle}, {13, 13}), 2, Qt::NoBrush,
                 QPen(Qt::black, 1));
        if (isRight) drawMark(paper_.painter(), {x + 7, middle}, 11, true, Qt::black);
        words.paint(paper_.painter(), {x + kBox, middle - words.height() / 2});
      }
    });
  }
}

void SheetItem::addLines(int least) {
  for (int line = 0; line < least || height_ + kPitch <= beside_; ++line)
    add(kPitch, [this] { paper_.rule(left_, edge_, kPitch); });
}

void SheetItem::addAnswerLine() {
  add(kPitch, [this] {
    paper_.rule(left_ + 58, std::min(edge_, left_ + 240), kPitch);
    drawLabel(paper_.painter(), {left_, paper_.y() - 6}, QObject::tr("Answer:"),
              typeOf(kText, QFont::DemiBold));
  });
}

void SheetItem::print() {
  const double whole = headingHeight_ + std::max(height_, beside_);
  if (std::min(whole, paper_.height()) > paper_.roomLeft()) paper_.startPage();
  if (heading_) heading_(paper_.take(headingHeight_));
  if (beside_ > 0) paper_.draw(*figure_, {edge_ + kGap, paper_.y()});
  for (const auto& part : parts_) part();
  paper_.skip(std::max(0.0, beside_ - height_) + 20);
}

TextLayout SheetItem::set(const Markup& markup, const Type& type, double width) const {
  return {markup, sources_, {.type = type, .isForPrint = true}, {width, 300}};
}

void SheetItem::add(double height, std::function<void()> part) {
  height_ += height;
  parts_.push_back(std::move(part));
}

}  // namespace triptych::ui
