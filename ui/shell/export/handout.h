#pragma once

#include <QByteArray>

#include "ui/shell/export/lecture_export.h"

namespace triptych::ui {

/// An A4 PDF with a page for each scene: its title, figure, verdict and notes. Notes too long for
/// their page run on to the next. `name` goes at the foot of each.
QByteArray makeHandout(const Lecture& lecture, const QString& name, Answers answers,
                       const ExportPace& pace);

}  // namespace triptych::ui
