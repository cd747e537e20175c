#include "ui/shell/task/posing.h"

#include <nlohmann/json.hpp>

#include <QCryptographicHash>
#include <QRegularExpression>
#include <QtEndian>

#include "ui/shell/export/file_names.h"
#include "ui/shell/work/file_stamp.h"

namespace triptych::ui {

std::shared_ptr<const PosedTask> pose(const Scene& scene, const QString& student) {
  Brief brief{*scene.task, scene.view.step};
  for (const QString& group : scene.controls) brief.tools.push_back(group.toStdString());
  std::optional<Seed> seed;
  // Work that has been handed in is marked by this seed, so it must never be made differently.
  if (const QString name = nameKey(student); !name.isEmpty())
    seed = qFromBigEndian<quint64>(
        QCryptographicHash::hash((name + '\n' + scene.id).toUtf8(), QCryptographicHash::Sha256)
            .constData());
  return std::make_shared<PosedTask>(*scene.page->model, scene.state.json(), std::move(brief),
                                     seed);
}

Scene asPosed(Scene scene, const PosedTask& posed) {
  const Json start = posed.start();
  View view = scene.view;
  // A goal needs the figure's evidence, and a question must do without it.
  view.answersHidden = scene.task->goal() == nullptr;
  if (scene.page->prepareForTask) scene.page->prepareForTask(view, *scene.task, start);
  scene.setState(start);
  scene.setView(view);
  return scene;
}

Scene asPosed(const Scene& scene) {
  return scene.task ? asPosed(scene, *pose(scene, {})) : scene;
}

Scene asSolved(const Scene& scene) {
  Scene solved = asPosed(scene);
  if (const auto solution = scene.task ? pose(scene, {})->solution() : std::nullopt)
    solved.setState(*solution);
  return solved;
}

bool hasAnswerToTask(const Scene& scene) {
  const Task& task = *scene.task;
  return !scene.reveal.isEmpty() || !task.solution.empty() || task.ask() != nullptr ||
         (task.goal() ? task.goal()->isImpossible : task.choices()->correct.has_value());
}

QString nameKey(const QString& name) {
  static const QRegularExpression kInvisible(R"(\p{Cf})");
  return name.normalized(QString::NormalizationForm_KC)
      .remove(kInvisible)
      .toCaseFolded()
      .simplified();
}

QString freshId(const Scene& scene, const Lecture& lecture, QByteArray salt) {
  const QString stem = safeFileName(scene.title.left(24)).toLower();
  for (;;) {
    salt = digestOf(salt);
    const QString id = (stem.isEmpty() ? "task" : stem) + '-' + salt.toHex().left(4);
    if (std::ranges::count(lecture.scenes, id, &Scene::id) == 0) return id;
  }
}

QByteArray digestOfTask(const Scene& scene) {
  const Task bare{.kind = scene.task->kind};
  return digestOf(QByteArray::fromStdString(scene.page->id() + bare.toJson().dump() +
                                            scene.state.text() + std::to_string(scene.view.step)));
}

}  // namespace triptych::ui
