#pragma once

// What saving a lecture and saving a page have in common.

#include <QStringList>
#include <QWidget>

#include "ui/shell/work/file_stamp.h"

namespace triptych::ui {

QString lectureFilter();

/// The path to write to. If `known` is that file and it no longer holds what was read, the user is
/// asked first, and may choose another name through `askForName`. Empty if the user backs out.
QString confirmedPath(QWidget& window, QString path, const FileStamp& known,
                      const std::function<QString()>& askForName);

/// Newest first.
QStringList recentFiles();
void noteRecentFile(const QString& path);

}  // namespace triptych::ui
