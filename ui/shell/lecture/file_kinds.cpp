#include "ui/shell/lecture/file_kinds.h"

#include "ui/kit/files.h"
#include "ui/shell/lecture/lecture_file.h"

namespace triptych::ui {

const Page* pageThatReads(const QString& name, const QByteArray& bytes,
                          const Catalogue& catalogue) {
  const QString start = QString::fromStdString(decodeText(bytes.left(8192))).trimmed();
  if (name.endsWith(".triptych", Qt::CaseInsensitive) || (start.startsWith('{') && !name.isEmpty()))
    return nullptr;
  const Page* reader = nullptr;
  for (const Page* page : allPages(catalogue))
    if (page->files && (page->files->claims ? page->files->claims(name, start) : reader == nullptr))
      reader = page;
  return reader;
}

std::optional<Lecture> readAnyFile(
    const QString& path, const Catalogue& catalogue,
    const std::function<void(const Page&, const QByteArray&)>& give) {
  return parseBytes(path, [&](const QByteArray& bytes) -> std::optional<Lecture> {
    const Page* page = pageThatReads(path, bytes, catalogue);
    if (!page) return parseLecture(decodeText(bytes), catalogue);
    give(*page, bytes);
    return std::nullopt;
  });
}

void checkOpens(const QString& path, const Catalogue& catalogue) {
  readAnyFile(path, catalogue, [](const Page& page, const QByteArray& bytes) {
    page.files->read(bytes, page.initialState, nullptr);
  });
}

}  // namespace triptych::ui
