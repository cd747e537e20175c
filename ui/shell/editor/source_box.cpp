#include "ui/shell/editor/source_box.h"

#include <QKeyEvent>
#include <QMimeData>
#include <QTextBlock>
#include <QTimer>

#include "core/common/text.h"
#include "ui/kit/files.h"
#include "ui/kit/widgets/dialogs.h"

namespace triptych::ui {

namespace {

/// In the file they take a third more, and the file must stay small enough to open.
constexpr qsizetype kMostImageBytesInALecture = 40'000'000;

qsizetype imageBytesOf(const Lecture& lecture) {
  qsizetype bytes = 0;
  for (const auto& scene : lecture.scenes)
    for (const QByteArray& image : scene->imagesInUse()) bytes += image.size();
  return bytes;
}

QString localFileOf(const QMimeData& source) {
  return source.urls().value(0).toLocalFile();
}

}  // namespace

SourceBox::SourceBox(const QString& name, Document& document)
    : TextBox(name), document_(document) {}

void SourceBox::insertSnippet(QString snippet) {
  QTextCursor cursor = textCursor();
  const qsizetype mark = snippet.indexOf(u'‸');
  const auto tail = static_cast<int>(mark < 0 ? 0 : snippet.size() - mark - 1);
  cursor.insertText(snippet.replace(u'‸', cursor.selectedText()));
  cursor.setPosition(cursor.position() - tail);
  setTextCursor(cursor);
  setFocus();
}

void SourceBox::insertBlock(const QString& snippet) {
  const QString before = text().left(textCursor().selectionStart());
  const QString after = text().mid(textCursor().selectionEnd());
  QString opening = before.endsWith('\n') ? "\n" : "\n\n";
  if (before.isEmpty() || before.endsWith("\n\n")) opening.clear();
  insertSnippet(opening + snippet + (after.startsWith("\n\n") ? "" : "\n\n"));
}

void SourceBox::insertImage(const QImage& image) {
  store([&] { return encodeImage(image); });
}

void SourceBox::insertImageFile(const QString& path) {
  // Written afresh, so that a photograph's date and place do not travel with the lecture.
  store([&] {
    return parseBytes(path, [](const QByteArray& file) { return encodeImage(decodeImage(file)); });
  });
}

bool SourceBox::event(QEvent* event) {
  if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride)
    return TextBox::event(event);
  const auto* key = static_cast<QKeyEvent*>(event);
  if (!key->matches(QKeySequence::Bold) && !key->matches(QKeySequence::Italic))
    return TextBox::event(event);
  event->accept();
  if (event->type() == QEvent::KeyPress)
    insertSnippet(key->matches(QKeySequence::Bold) ? "**‸**" : "*‸*");
  return true;
}

bool SourceBox::canInsertFromMimeData(const QMimeData* source) const {
  return source->hasImage() || TextBox::canInsertFromMimeData(source);
}

void SourceBox::insertFromMimeData(const QMimeData* source) {
  if (const QString path = localFileOf(*source); isImageName(path)) {
    // Later, so that an error does not hold up the program that it was dragged from.
    QTimer::singleShot(0, this, [this, path] { insertImageFile(path); });
  } else if (source->hasImage() && (!source->hasText() || source->hasUrls())) {
    insertImage(qvariant_cast<QImage>(source->imageData()));
  } else {
    TextBox::insertFromMimeData(source);
  }
}

void SourceBox::store(const std::function<QByteArray()>& file) {
  reportingErrors(this, tr("The image was not added."), [&] {
    const QByteArray bytes = file();
    if (imageBytesOf(document_.lecture()) + bytes.size() > kMostImageBytesInALecture)
      throw InputError("the images of a lecture may take " + withCommas(kMostImageBytesInALecture) +
                       " bytes in all");
    int number = 1;
    const auto name = [&number] { return "image-" + QString::number(number); };
    while (document_.scene()->images.contains(name())) ++number;
    document_.change(accessibleName(), [&](Scene& scene) { scene.images[name()] = bytes; }, true);
    insertBlock("![](" + name() + ')');
  });
}

}  // namespace triptych::ui
