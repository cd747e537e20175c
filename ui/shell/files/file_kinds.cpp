#include "ui/shell/files/file_kinds.h"

#include <QTextStream>

#include "core/common/formats.h"
#include "ui/kit/files.h"
#include "ui/kit/page/page_files.h"
#include "ui/shell/lecture/lecture_file.h"

namespace triptych::ui {

const Page* pageThatReads(const QString& name, const QByteArray& bytes,
                          const Catalogue& catalogue) {
  if (isBinary(bytes)) refuseUnknownFormat();
  // Only to choose a reader, which then decodes the whole text strictly.
  const QString start = QTextStream(bytes.left(65'536)).readAll().trimmed();
  if (isLectureName(name) || (start.startsWith('{') && !name.isEmpty())) return nullptr;
  if (start.isEmpty()) throw InputError("it is empty");
  // Of the pages that share a kind of file, the last goes deepest.
  const Page* reader = nullptr;
  for (const Page* page : allPages(catalogue))
    if (page->files != nullptr &&
        (reader ? page->files == reader->files : page->files->claims(name, start)))
      reader = page;
  if (!reader) refuseUnknownFormat();
  return reader;
}

void checkOpens(const QString& path, const Catalogue& catalogue) {
  parseBytes(path, [&](const QByteArray& bytes) {
    if (const Page* page = pageThatReads(path, bytes, catalogue)) {
      page->files->read(bytes, page->initialState(), nullptr);
    } else {
      parseLecture(bytes, catalogue);
    }
  });
}

}  // namespace triptych::ui
