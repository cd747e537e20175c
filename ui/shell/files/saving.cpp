#include "ui/shell/files/saving.h"

#include <QFileInfo>
#include <QSettings>

#include "ui/kit/widgets/dialogs.h"

namespace triptych::ui {

QString lectureFilter() {
  return QObject::tr("Lecture (*.triptych)");
}

QString confirmedPath(QWidget& window, QString path, const FileStamp& known,
                      const std::function<QString()>& askForName) {
  while (known.names(path) && QFileInfo::exists(path) && !known.isIntact()) {
    const auto choice = askToChoose(
        &window, QObject::tr("Save"),
        QObject::tr("%1 has been changed by another window or program since it was read here.")
            .arg(QFileInfo(path).fileName()),
        {QObject::tr("Save under another name…"), QObject::tr("Overwrite it")});
    if (choice == 1) break;
    path = choice ? askForName() : QString();
  }
  return path;
}

QStringList recentFiles() {
  return QSettings().value("recent").toStringList();
}

void noteRecentFile(const QString& path) {
  QStringList recent = recentFiles();
  recent.removeAll(path);
  recent.prepend(path);
  QSettings().setValue("recent", recent.mid(0, 8));
}

}  // namespace triptych::ui
