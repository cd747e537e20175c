#include "ui/shell/export/leftovers.h"

#include <QDir>
#include <QSet>

#include "core/common/text.h"
#include "ui/kit/files.h"

namespace triptych::ui {

void refuseLeftovers(const QString& folder, const QRegularExpression& exported,
                     const QStringList& planned,
                     const std::function<bool(const QString& name)>& harmless) {
  if (folder.isEmpty()) return;  // QDir would take that for the current folder.
  const QSet<QString> overwritten(planned.begin(), planned.end());
  QStringList left = QDir(folder).entryList(QDir::Files, QDir::Name).filter(exported);
  left.removeIf([&](const QString& name) {
    return overwritten.contains(name) || (harmless && harmless(name));
  });
  if (left.isEmpty()) return;
  const std::string others =
      left.size() == 1 ? "" : " and " + withCommas(left.size() - 1) + " more";
  throw InputError(describeFile(folder) + " holds " + inQuotes(left.front().toStdString()) +
                   others +
                   " from an earlier export, which would be left among the new files; move them "
                   "away, or choose another folder");
}

}  // namespace triptych::ui
