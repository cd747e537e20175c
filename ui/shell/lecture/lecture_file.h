#pragma once

// The .triptych format, which docs/lectures.md describes. Readers throw InputErrors.

#include <QByteArray>

#include "ui/shell/lecture/lecture.h"

namespace triptych::ui {

inline constexpr int kLectureFormat = 2;

struct ReadLecture {
  Lecture lecture;
  /// Each names something in the file that has no effect, such as a misspelt key, with its place.
  std::vector<std::string> warnings = {};
};

/// The whole file. Each member of a scene is on a line of its own.
QByteArray lectureText(const Lecture& lecture);

ReadLecture readLecture(const Field& field, const Catalogue& catalogue);
ReadLecture parseLecture(const QByteArray& bytes, const Catalogue& catalogue);
ReadLecture loadLecture(const QString& path, const Catalogue& catalogue);

bool isLectureName(const QString& path);

/// Where the built-in lecture of this name, such as "tour", can be read.
QString builtInLecture(const QString& name);
bool isBuiltIn(const QString& path);
/// The path itself or, if there is no such file, the built-in lecture of that name.
QString fileOrBuiltIn(const QString& path);

}  // namespace triptych::ui
