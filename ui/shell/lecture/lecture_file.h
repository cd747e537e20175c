#pragma once

// The .triptych format, which docs/lectures.md describes. Readers throw InputErrors.

#include <QByteArray>

#include "ui/shell/lecture/lecture.h"

namespace triptych::ui {

inline constexpr int kLectureFormat = 1;

Json toJson(const Scene& scene);
Json toJson(const Lecture& lecture);
Scene readScene(const Field& field, const Catalogue& catalogue);
Lecture readLecture(const Field& field, const Catalogue& catalogue);

Lecture parseLecture(const std::string& text, const Catalogue& catalogue);
Lecture loadLecture(const QString& path, const Catalogue& catalogue);
/// Replaces the file whole, or leaves it as it was.
void saveLecture(const Lecture& lecture, const QString& path);

/// Where the built-in lecture of this name, such as "tour", can be read.
QString builtInLecture(const QString& name);
bool isBuiltIn(const QString& path);
/// The path itself or, if there is no such file, the built-in lecture of that name.
QString fileOrBuiltIn(const QString& path);

}  // namespace triptych::ui
