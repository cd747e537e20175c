#include "ui/shell/homework/assignment.h"

#include <nlohmann/json.hpp>

#include "ui/shell/task/posing.h"
#include "ui/shell/task/task_review.h"

namespace triptych::ui {

void checkMarkable(const Lecture& lecture) {
  if (lecture.isHomework)
    throw InputError(
        "the lecture is a student's copy, which has no answers; use the lecturer's own file");
  for (const int index : lecture.tasks()) {
    const Task& task = *lecture[index].task;
    if (task.choices() && !task.choices()->correct && task.marks > 0)
      throw InputError("scene " + std::to_string(index + 1) +
                       ": no choice is correct; say which is, or give the task 0 marks");
  }
}

Lecture studentsCopy(const Lecture& lecture) {
  checkMarkable(lecture);
  // What this version does not read may be a misspelt answer, so none of that is copied.
  Lecture copy{.title = lecture.title,
               .scenes = {},
               .macros = lecture.macros,
               .isHomework = !lecture.tasks().empty()};
  for (const auto& written : lecture.scenes) {
    Scene scene = asPosed(*written);
    scene.notes = scene.answer = scene.reveal = scene.paper.answer = {};
    scene.unread = {};
    scene.ink = inkOnShow(scene.ink, false);
    if (scene.task) scene.task = scene.task->withoutAnswer();
    copy.scenes.push_back(std::make_shared<Scene>(std::move(scene)));
  }
  return copy;
}

std::vector<std::string> faultsOfTasks(const Lecture& lecture, const std::stop_token& stop) {
  std::vector<std::string> faults;
  for (const int index : lecture.tasks())
    if (const TaskReview review = reviewTask(lecture[index], stop); review.isFaulty)
      faults.push_back("scene " + std::to_string(index + 1) + ": " +
                       review.sentences.toStdString());
  return faults;
}

}  // namespace triptych::ui
