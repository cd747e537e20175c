#include "ui/shell/scene/slide.h"

#include <algorithm>

#include "ui/shell/scene/commentary.h"
#include "ui/shell/scene/quotations.h"

namespace triptych::ui {

namespace {

constexpr QRectF kContent(60, 38, 1160, 630);
/// A figure has margins of its own, so it may come nearer to the edge.
constexpr double kFigureMargin = 24;
constexpr double kColumnWidth = 450;
constexpr double kGap = 22;
constexpr double kMostTextAbove = 230;
constexpr double kVerdictWidth = 270;
constexpr double kVerdictHeight = 82;
constexpr double kCaptionHeight = 58;
/// The smallest type that the back of a hall can read.
constexpr int kSmallestText = 20;
constexpr int kSmallestTitle = 28;
constexpr int kLongestTitle = 240;

void waitFor(int click, std::vector<Block>& blocks) {
  for (Block& block : blocks) {
    block.click = click;
    waitFor(click, block.children);
  }
}

void keepShown(std::vector<Block>& blocks, int clicks, const QMap<QString, Quotation>& facts) {
  std::erase_if(blocks, [clicks](const Block& block) { return block.click > clicks; });
  for (Block& block : blocks) {
    for (Span& span : block.spans)
      if (span.kind == Span::Kind::Fact) span = {.text = facts.value(span.text).words};
    keepShown(block.children, clicks, facts);
  }
}

// The reveal has its room from the start, so that nothing moves when it comes.
Markup wordsOf(const Slide::Source& source) {
  Markup markup = parseMarkdown(source.text);
  Markup reveal = parseMarkdown(source.reveal);
  if (reveal.blocks.empty() || source.task) return markup;
  std::vector<Block> answer{{.kind = Block::Kind::Callout,
                             .spans = {{.text = QObject::tr("Answer")}},
                             .children = std::move(reveal.blocks)}};
  waitFor(markup.clicks + 1, answer);
  markup.blocks.push_back(std::move(answer.front()));
  markup.isCutShort = markup.isCutShort || reveal.isCutShort;
  markup.hasLongRow = markup.hasLongRow || reveal.hasLongRow;
  return markup;
}

}  // namespace

Slide::Source::Source(const Scene& scene, const QString& macros, const Analysis& analysis,
                      const View& view, Style look)
    : title(scene.title),
      text(scene.text),
      reveal(scene.reveal),
      sources{macros, scene.images, quotationsOf(scene, analysis, view)},
      arrangement(scene.arrangement),
      hasFigure(scene.hasFigure()),
      shows(scene.shows),
      style(look) {
  if (!scene.task) return;
  task = TaskCard::of(*scene.task, !scene.text.isEmpty());
  arrangement = Arrangement::Beside;
  shows.verdict = false;
}

Slide::Slide(Source source) : source_(std::move(source)), words_(wordsOf(source_)) {
  source_.arrangement == Arrangement::Title ? layOutTitleSlide(words_) : layOutUnderTitle(words_);
}

QStringList Slide::misfits() const {
  QStringList sentences;
  if (const int count = pages({.showsReveal = true}); count > 1)
    sentences << QObject::tr(
                     "The text does not fit, so it takes %1 pages. Shorten it, or split the scene.")
                     .arg(count);
  if (textPixels_ > 0 && text_.squeeze() * textPixels_ < 0.8 * kSmallestText)
    sentences << QObject::tr(
        "A formula is too large for the slide, and has become too small to read. Break it into "
        "lines.");
  if (card_ && card_->pixels() < 0.8 * kSmallestText)
    sentences << QObject::tr(
        "The task has become too small to read. Shorten it, or the text above it.");
  if (source_.title.size() > kLongestTitle)
    sentences
        << QObject::tr("Only the first %1 characters of the title are shown.").arg(kLongestTitle);
  return sentences;
}

QString Slide::plainText(const Progress& progress) const {
  Markup shown = words_;
  keepShown(shown.blocks, clicksOf(progress), source_.sources.facts);
  return plainTextOf(shown) + (card(progress) ? '\n' + card_->card().plainText() : QString());
}

int Slide::newestPage(const Progress& progress) const {
  const std::vector<double> tops = pageTops(progress);
  return static_cast<int>(std::ranges::upper_bound(tops, text_.topOfClick(clicksOf(progress))) -
                          tops.begin()) -
         1;
}

double Slide::figureUnit() const {
  return std::max(0.1, std::min(figureArea_.width() / kStandardFrame.width(),
                                figureArea_.height() / kStandardFrame.height()));
}

Frame Slide::frameOf(const Figure& figure, const View& view) const {
  Frame frame(figure, source_.hasFigure ? figureArea_.size() / figureUnit() : kStandardFrame, view,
              source_.style);
  frame.showsLegend = source_.shows.legend;
  return frame;
}

InkSpace Slide::inkSpace(const Figure& figure, const View& view) const {
  if (!source_.hasFigure) return {};
  const QTransform frameToSlide(figureUnit(), 0, 0, figureUnit(), figureArea_.left(),
                                figureArea_.top());
  return {frameOf(figure, view).projection.toFrame() * frameToSlide,
          view.camera == Camera() ? QRectF() : figureArea_};
}

void Slide::paintWords(QPainter& painter, const Progress& progress) const {
  title_.paint(painter, titlePlace_);
  if (card(progress)) {
    painter.translate(cardPlace_);
    card_->paint(painter);
    painter.translate(-cardPlace_);
  }
  std::vector<double> tops = pageTops(progress);
  const int count = static_cast<int>(tops.size());
  const int page = std::clamp(progress.page, 0, count - 1);
  tops.push_back(tops.back() + textArea_.height() + kGap);
  text_.paint(painter, textArea_.topLeft(), clicksOf(progress), tops[page], tops[page + 1]);
  if (count == 1) return;
  const QString where = page + 1 < count ? QObject::tr("text %1 of %2, continued on the next click")
                                         : QObject::tr("text %1 of %2");
  drawLabel(painter, textArea_.bottomLeft() + QPointF(0, kGap / 2), where.arg(page + 1).arg(count),
            {15, source_.style.accent(), QFont::Medium, Qt::AlignLeft});
}

void Slide::paintCommentary(QPainter& painter, const Verdict& verdict,
                            const QString& caption) const {
  if (!verdictArea_.isEmpty()) paintVerdict(painter, verdictArea_, verdict, source_.style);
  if (!captionArea_.isEmpty()) paintCaption(painter, captionArea_, caption, source_.style);
}

void Slide::paintCounter(QPainter& painter, int number, int count) const {
  drawLabel(painter, {kSlideSize.width() - 40, kSlideSize.height() - 24},
            QString("%1 / %2").arg(number).arg(count),
            {17, source_.style.muted(), QFont::Normal, Qt::AlignRight});
}

void Slide::paintStill(QPainter& painter, const Figure& figure, const View& view, const Ink& ink,
                       const Progress& progress) const {
  painter.save();
  painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
  if (source_.hasFigure) {
    painter.save();
    painter.setClipRect(figureArea_, Qt::IntersectClip);
    painter.translate(figureArea_.topLeft());
    painter.scale(figureUnit(), figureUnit());
    paintFigure(painter, figure, frameOf(figure, view));
    painter.restore();
    paintCommentary(painter, shownVerdict(figure, view), figure.caption(view, {}).text);
  }
  paintWords(painter, progress);
  paintInk(painter, ink, inkSpace(figure, view), source_.style, source_.sources.macros);
  painter.restore();
}

TextLook Slide::lookOf(int pixels, QFont::Weight weight, Qt::Alignment alignment) const {
  return {.type = {pixels, source_.style.ink(), weight, alignment},
          .style = source_.style,
          .explainsErrors = source_.explainsErrors,
          .isForPrint = source_.isForPrint,
          .leading = weight == QFont::Bold ? 1.2 : 1.36};
}

void Slide::setTitle(const QRectF& room, int largest, Qt::Alignment alignment) {
  const Markup markup = parseMarkdownLine(source_.title.size() > kLongestTitle
                                              ? source_.title.left(kLongestTitle) + "…"
                                              : source_.title);
  titlePlace_ = room.topLeft();
  for (int pixels = largest; pixels >= kSmallestTitle; pixels -= 4) {
    title_ = {markup, source_.sources, lookOf(pixels, QFont::Bold, alignment), room.size()};
    if (title_.height() <= room.height()) break;
  }
}

void Slide::setText(const Markup& markup, const QRectF& room, int largest,
                    Qt::Alignment alignment) {
  textArea_ = room;
  for (int pixels = largest; pixels >= kSmallestText;) {
    text_ = {markup, source_.sources, lookOf(pixels, QFont::Normal, alignment), room.size()};
    textPixels_ = pixels;
    if (text_.height() <= room.height() + 0.5 || pixels == kSmallestText) break;
    // A text far too long would be set at every size in vain.
    pixels = text_.height() > 3 * room.height() ? kSmallestText : pixels - 2;
  }
}

void Slide::layOutTitleSlide(const Markup& markup) {
  QRectF column = kContent;
  if (source_.hasFigure) column.setWidth(1.15 * kColumnWidth);
  const Qt::Alignment alignment = source_.hasFigure ? Qt::AlignLeft : Qt::AlignHCenter;
  setTitle({column.topLeft(), QSizeF(column.width(), 260)}, source_.hasFigure ? 56 : 68, alignment);
  const double titleHeight = std::min(title_.height() + 1.5 * kGap, 0.6 * column.height());
  setText(markup, column.adjusted(0, titleHeight, 0, 0), 32, alignment);
  // A little above the middle, where the eye expects it.
  const double drop = 0.45 * std::max(0.0, textArea_.height() - text_.height());
  titlePlace_.ry() += drop;
  textArea_.setTop(textArea_.top() + drop);
  if (source_.hasFigure)
    placeFigure({QPointF(column.right() + kGap, kContent.top()),
                 QPointF(kSlideSize.width() - kFigureMargin, kContent.bottom())},
                false);
}

void Slide::layOutUnderTitle(const Markup& markup) {
  setTitle({kContent.topLeft(), QSizeF(kContent.width(), 64)}, 44, Qt::AlignLeft);
  const double titleHeight =
      title_.height() > 0 ? std::min(std::max(title_.height(), 53.0), 200.0) + kGap : 0;
  QRectF room = kContent.adjusted(0, titleHeight, 0, 0);
  if (!source_.hasFigure) {
    source_.task ? layOutTask(markup, room) : setText(markup, room, 34, Qt::AlignLeft);
    return;
  }
  QRectF figure(QPointF(kFigureMargin, room.top() - kGap / 2),
                QPointF(kSlideSize.width() - kFigureMargin, room.bottom() + kGap / 2));
  const bool isBeside =
      source_.task || (!markup.blocks.empty() && source_.arrangement != Arrangement::Above);
  if (isBeside) {
    room.setWidth(kColumnWidth);
    figure.setLeft(room.right() + kGap);
  } else {
    room.setHeight(kMostTextAbove);
  }
  source_.task ? layOutTask(markup, room) : setText(markup, room, 28, Qt::AlignLeft);
  if (!isBeside && !markup.blocks.empty())
    figure.setTop(room.top() + std::min(room.height(), text_.height()) + kGap);
  placeFigure(figure, !isBeside);
}

// The card has what it needs, short of pushing a text of ordinary length on to a second page.
void Slide::layOutTask(const Markup& markup, QRectF column) {
  constexpr double kWidestCard = 860;
  column.setBottom(kSlideSize.height() - kFigureMargin);
  const double gap = markup.blocks.empty() ? 0 : kGap;
  setText(markup, column, kSmallestText, Qt::AlignLeft);
  const double forText = std::min(text_.height(), 0.5 * column.height());
  card_.emplace(*source_.task, source_.sources,
                lookOf(source_.hasFigure ? 22 : 28, QFont::Normal, Qt::AlignLeft),
                QSizeF(std::min(column.width(), kWidestCard), column.height() - forText - gap));
  column.setHeight(std::max(forText, column.height() - card_->size().height() - gap));
  setText(markup, column, source_.hasFigure ? 24 : 32, Qt::AlignLeft);
  cardPlace_ = column.topLeft() + QPointF(0, std::min(text_.height(), column.height()) + gap);
}

void Slide::placeFigure(QRectF room, bool hasVerdictAtSide) {
  const auto takeFoot = [&room](double height) {
    room.setHeight(room.height() - height);
    return QRectF(room.left() + kGap, room.bottom(), room.width() - 2 * kGap, height);
  };
  if (source_.shows.verdict && hasVerdictAtSide) {
    room.setWidth(room.width() - kVerdictWidth - kGap);
    verdictArea_ = {room.right() + kGap, room.top() + kGap, kVerdictWidth - kGap / 2,
                    room.height() - kGap};
  } else if (source_.shows.verdict) {
    verdictArea_ = takeFoot(kVerdictHeight);
  }
  if (source_.shows.caption) captionArea_ = takeFoot(kCaptionHeight);
  figureArea_ = room;
}

int Slide::clicksOf(const Progress& progress) const {
  // The reveal waits for one click more than the text has.
  return progress.showsReveal ? words_.clicks + 1 : std::min(progress.clicks, words_.clicks);
}

}  // namespace triptych::ui
