#include "ui/shell/help/manual_browser.h"

#include <QAbstractTextDocumentLayout>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextTable>

#include "ui/kit/paint/style.h"
#include "ui/shell/help/manual.h"

namespace triptych::ui {
namespace {

constexpr double kPictureWidth = 560;

void typesetTable(QTextTable& table, const Style& style) {
  QTextTableFormat format = table.format();
  format.setBorder(1);
  format.setBorderCollapse(true);
  format.setBorderBrush(style.line());
  format.setCellSpacing(0);
  format.setCellPadding(5 * style.scale);
  format.setTopMargin(6);
  format.setBottomMargin(12);
  table.setFormat(format);
}

void typesetBlock(const QTextBlock& block, const Style& style) {
  QTextCursor cursor(block);
  if (cursor.currentTable()) return;
  QTextBlockFormat format = block.blockFormat();
  const bool isCode = format.hasProperty(QTextFormat::BlockCodeLanguage);
  const double above = format.headingLevel() > 1 ? 22 : 4;
  format.setTopMargin(isCode ? 0 : above * style.scale);
  format.setBottomMargin(isCode ? 0 : 9 * style.scale);
  if (isCode) format.setBackground(style.shade());
  format.setNonBreakableLines(false);
  format.setLineHeight(4 * style.scale, QTextBlockFormat::LineDistanceHeight);
  cursor.setBlockFormat(format);
}

}  // namespace

ManualBrowser::ManualBrowser() {
  setObjectName("manual");
  setAccessibleName(tr("Manual"));
  setOpenExternalLinks(true);
}

void ManualBrowser::highlight(const QString& words) {
  highlighted_ = words;
  QList<ExtraSelection> marks;
  QTextCharFormat marked;
  marked.setBackground(appliedStyle().accent());
  marked.setForeground(appliedStyle().surface());
  for (QTextCursor found = document()->find(words); !found.isNull();
       found = document()->find(words, found))
    marks.append({found, marked});
  setExtraSelections(marks);
}

QVariant ManualBrowser::loadResource(int type, const QUrl& name) {
  QVariant resource = QTextBrowser::loadResource(type, name);
  if (type != QTextDocument::ImageResource) return resource;
  // The layout's own scaling would drop pixels.
  return QImage::fromData(resource.toByteArray())
      .scaledToWidth(qRound(kPictureWidth * appliedStyle().scale * devicePixelRatioF()),
                     Qt::SmoothTransformation);
}

void ManualBrowser::doSetSource(const QUrl& address, QTextDocument::ResourceType type) {
  QTextBrowser::doSetSource(address, type);
  typeset();
  highlight(highlighted_);
  // Qt's Markdown gives headings no anchors.
  for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
    if (block.blockFormat().headingLevel() < 2 || anchorOf(block.text()) != address.fragment())
      continue;
    const QAbstractTextDocumentLayout* layout = document()->documentLayout();
    layout->blockBoundingRect(document()->lastBlock());  // Layout is lazy, and the bar's range too.
    verticalScrollBar()->setValue(qRound(layout->blockBoundingRect(block).top()) - 12);
  }
}

void ManualBrowser::changeEvent(QEvent* event) {
  QTextBrowser::changeEvent(event);
  if (event->type() == QEvent::StyleChange) typeset();
}

void ManualBrowser::typeset() {
  const Style style = appliedStyle();
  QTextCursor batch(document());
  batch.beginEditBlock();
  document()->setDocumentMargin(20 * style.scale);
  for (QTextFrame* frame : document()->rootFrame()->childFrames())
    if (auto* table = qobject_cast<QTextTable*>(frame)) typesetTable(*table, style);
  for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
    typesetBlock(block, style);
    typesetWords(block);
  }
  batch.endEditBlock();
}

void ManualBrowser::typesetWords(const QTextBlock& block) {
  const Style style = appliedStyle();
  const QTextBlockFormat paragraph = block.blockFormat();
  for (const auto& [start, length, format] : block.textFormats()) {
    QTextCharFormat changed = format;
    changed.clearProperty(QTextFormat::FontSizeAdjustment);
    changed.clearProperty(QTextFormat::FontPointSize);
    int pixels = paragraph.headingLevel() > 0 ? 29 - 5 * paragraph.headingLevel() : 14;
    if (format.fontFixedPitch() || paragraph.hasProperty(QTextFormat::BlockCodeLanguage)) {
      changed.setFontFamilies({"DejaVu Sans Mono"});
      pixels = 13;
    }
    changed.setProperty(QTextFormat::FontPixelSize, qRound(pixels * style.scale));
    if (format.isAnchor()) changed.setForeground(style.accent());
    if (format.isImageFormat())
      changed.setProperty(QTextFormat::ImageWidth, kPictureWidth * style.scale);
    QTextCursor words(block);
    words.setPosition(block.position() + start);
    words.setPosition(block.position() + start + length, QTextCursor::KeepAnchor);
    words.setCharFormat(changed);
  }
}

}  // namespace triptych::ui
