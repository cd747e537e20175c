#include "ui/kit/text/text_lines.h"

#include <QStyle>

#include <algorithm>

#include "ui/kit/vector/recorder.h"

namespace triptych::ui {

namespace {

constexpr QChar kBreakOpportunity(0x200B);

// Arabic letters join, and the marks of many scripts sit on their letters.
bool needsShaping(const QString& text) {
  return std::ranges::any_of(text, [](QChar c) {
    return c.isSurrogate() ||
           (c.script() != QChar::Script_Common && c.script() != QChar::Script_Latin &&
            c.script() != QChar::Script_Greek && c.script() != QChar::Script_Cyrillic);
  });
}

}  // namespace

void TextLines::addWords(const QString& words, Span::Emphasis emphasis, const QColor& colour) {
  QTextCharFormat format;
  if (emphasis.isBold) format.setFontWeight(QFont::Bold);
  if (emphasis.isItalic) format.setFontItalic(true);
  if (emphasis.isCode) format.setFontFamilies({"DejaVu Sans Mono", "monospace"});
  if (colour.isValid()) format.setForeground(colour);
  if (!format.isEmpty())
    formats_.append({static_cast<int>(text_.size()), static_cast<int>(words.size()), format});
  text_ += QString(words).replace('\n', QChar::LineSeparator);
}

void TextLines::addFormula(const std::shared_ptr<const Typeset>& formula) {
  const double space = labelWidth(QChar(QChar::Nbsp), type_);
  for (const std::vector<MathBox>& line : formula->lines) {
    if (&line != &formula->lines.front()) text_ += QChar::LineSeparator;
    // A short formula is easier to read whole.
    double width = 0;
    for (const MathBox& piece : line) width += piece.width;
    for (const MathBox& piece : line) {
      if (&piece != &line.front() && width > 7) text_ += kBreakOpportunity;
      QTextCharFormat format;
      format.setFontLetterSpacingType(QFont::AbsoluteSpacing);
      format.setFontLetterSpacing(piece.width * pixelsPerEm() - space);
      formats_.append({static_cast<int>(text_.size()), 1, format});
      insets_.push_back({static_cast<int>(text_.size()), {formula, &piece}});
      text_ += QChar::Nbsp;
    }
  }
}

void TextLines::breakLines(double width, double leading) {
  QFont font = type_.font();
  if (isForPrint_ && !needsShaping(text_)) font.setStyleStrategy(QFont::PreferNoShaping);
  // Left means the side that the text starts from.
  QTextOption option(QStyle::visualAlignment(
      text_.isRightToLeft() ? Qt::RightToLeft : Qt::LeftToRight, type_.alignment));
  option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
  option.setUseDesignMetrics(true);
  layout_.setText(text_);
  layout_.setFont(font);
  layout_.setTextOption(option);
  layout_.setFormats(formats_);
  layout_.setCacheEnabled(true);
  layout_.beginLayout();
  for (QTextLine line = layout_.createLine(); line.isValid(); line = layout_.createLine()) {
    line.setLineWidth(width);
    // The middle of the capitals is in the middle of the line.
    double above = type_.pixels * (leading / 2 + 0.36);
    double below = type_.pixels * leading - above;
    for (const auto& [position, box] : insets_) {
      if (position < line.textStart() || position >= line.textStart() + line.textLength()) continue;
      above = std::max(above, (box->height + 0.1) * pixelsPerEm());
      below = std::max(below, (box->depth + 0.05) * pixelsPerEm());
    }
    lines_.push_back({above + below, above});
    naturalWidth_ = std::max(naturalWidth_, line.naturalTextWidth());
  }
  layout_.endLayout();
}

void TextLines::paintLine(QPainter& painter, int line, QPointF topLeft) const {
  const QTextLine words = layout_.lineAt(line);
  const QPointF origin = topLeft + QPointF(0, lines_[line].baseline);
  painter.setPen(type_.colour);
  paintAligned(painter, formats_.isEmpty() ? Qt::AlignLeft : Qt::AlignJustify,
               [&] { words.draw(&painter, origin - QPointF(0, words.ascent())); });
  for (const auto& [position, box] : insets_) {
    if (position < words.textStart() || position >= words.textStart() + words.textLength())
      continue;
    const double left =
        std::min(words.cursorToX(position), words.cursorToX(position, QTextLine::Trailing));
    box->paint(painter, origin + QPointF(left, 0), pixelsPerEm(), type_.colour);
  }
}

}  // namespace triptych::ui
