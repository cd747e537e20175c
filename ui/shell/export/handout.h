#pragma once

#include <QByteArray>

#include "ui/shell/export/lecture_export.h"

namespace triptych::ui {

/// What a handout gives away.
struct Disclosure {
  Answers answers = Answers::Hidden;
  /// The lecturer's own notes.
  bool withNotes = false;
};

/// An A4 PDF with a page for each scene: its title, figure and verdict. Notes too long for their
/// page run on to the next. `name` goes at the foot of each.
QByteArray makeHandout(const Lecture& lecture, const QString& name, Disclosure disclosure,
                       const ExportPace& pace);

}  // namespace triptych::ui
