#include "ui/kit/paint/fonts.h"

#include <QDir>
#include <QFontDatabase>

namespace triptych::ui {

void provideFonts() {
  // Each folder is named after its family.
  for (const QFileInfo& family : QDir(":/fonts").entryInfoList()) {
    if (QFontDatabase::hasFamily(family.fileName())) continue;
    for (const QFileInfo& file : QDir(family.filePath()).entryInfoList())
      QFontDatabase::addApplicationFont(file.filePath());
  }
}

}  // namespace triptych::ui
