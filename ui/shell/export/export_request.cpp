#include "ui/shell/export/export_request.h"

#include <nlohmann/json.hpp>

#include "ui/shell/task/posing.h"

namespace triptych::ui {

void ExportRequest::poseTasks() {
  for (std::shared_ptr<const Scene>& scene : lecture.scenes)
    if (scene->task)
      scene = std::make_shared<Scene>(asPosed(*scene, *pose(*scene, lecture.student)));
}

void ExportRequest::leaveOutLegends() {
  for (std::shared_ptr<const Scene>& scene : lecture.scenes) {
    auto changed = std::make_shared<Scene>(*scene);
    changed->shows.legend = false;
    scene = std::move(changed);
  }
}

void ExportRequest::leaveOutText() {
  std::erase_if(lecture.scenes, [](const auto& scene) { return !scene->hasFigure(); });
  if (lecture.scenes.empty()) throw InputError("there is only text here, and no figure");
  poseTasks();
  for (std::shared_ptr<const Scene>& scene : lecture.scenes) {
    auto bare = std::make_shared<Scene>(*scene);
    bare->task.reset();
    bare->text = bare->reveal = {};
    bare->ink.clear();
    bare->arrangement = Arrangement::Beside;
    scene = std::move(bare);
  }
}

}  // namespace triptych::ui
