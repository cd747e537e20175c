#pragma once

#include "core/pages/model/task/posed_task.h"
#include "ui/shell/lecture/lecture.h"

namespace triptych::ui {

// From a scene as its author wrote it to the scene that a student gets.

/// The student's name matters only to a task that varies. It may be empty.
std::shared_ptr<const PosedTask> pose(const Scene& scene, const QString& student);
/// With the state that the student starts from, and a view that gives nothing away.
Scene asPosed(Scene scene, const PosedTask& posed);
/// The same for nobody in particular. A scene without a task stays as it is.
Scene asPosed(const Scene& scene);

/// The same with the author's solution in its figure, if there is one.
Scene asSolved(const Scene& scene);

/// A poll has none, and a goal may have none.
bool hasAnswerToTask(const Scene& scene);

/// Equal for two spellings of a name that differ only in case, spacing or encoding. Empty if
/// nothing of the name can be seen.
QString nameKey(const QString& name);
/// An id from the scene's title and a digest of `salt`, which no scene of the lecture has yet.
QString freshId(const Scene& scene, const Lecture& lecture, QByteArray salt);
/// Equal for two scenes to which the same responses are right.
QByteArray digestOfTask(const Scene& scene);

}  // namespace triptych::ui
