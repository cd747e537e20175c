#include "ui/shell/task/progress_keeper.h"

#include <nlohmann/json.hpp>

#include "ui/shell/task/posing.h"

namespace triptych::ui {

namespace {

QString groupOf(const QString& source) {
  return digestOf(source.toUtf8()).toHex().left(24);
}

/// A task that has been changed since has another key, so an old attempt never turns up in it.
QString keyOf(const Scene& scene) {
  return digestOf(scene.id.toUtf8() + digestOfTask(scene)).toHex().left(24);
}

}  // namespace

ProgressKeeper::ProgressKeeper(Document& document, Tutor& tutor, const QString& folder)
    : document_(document), tutor_(tutor), file_(folder + "/progress.ini", QSettings::IniFormat) {
  delay_.setSingleShot(true);
  delay_.setInterval(400);
  connect(&delay_, &QTimer::timeout, this, &ProgressKeeper::write);
  connect(&document, &Document::aboutToBeReplaced, this, [this] { isResuming_ = true; });
  connect(&document, &Document::replaced, this, &ProgressKeeper::resume);
  connect(&document, &Document::changed, this, &ProgressKeeper::noteChange);
  connect(&tutor, &Tutor::changed, this, &ProgressKeeper::noteChange);
}

std::vector<Tally> ProgressKeeper::tallies() {
  write();
  std::vector<Tally> all;
  for (const QString& group : file_.childGroups()) {
    const auto value = [&](const char* key) { return file_.value(group + '/' + key); };
    all.push_back({.source = value("source").toString(),
                   .title = value("title").toString(),
                   .done = value("done").toInt(),
                   .tasks = value("tasks").toInt(),
                   .isHomework = value("homework").toBool(),
                   .changed = value("changed").toDateTime()});
  }
  std::ranges::sort(all, std::greater(), &Tally::changed);
  return all;
}

QString ProgressKeeper::source() const {
  return document_.file().path.isEmpty() ? document_.contents().builtIn : document_.file().path;
}

void ProgressKeeper::resume() {
  write();
  const Lecture lecture = document_.lecture();
  Responses responses = lecture.responses;
  std::set<QString> solved;
  file_.sync();
  // Not in the loop's head: there GCC 15 and 16 destroy a temporary that || never made.
  const bool isKept = !lecture.isHomework && !source().isEmpty();
  for (const int index : isKept ? lecture.tasks() : std::vector<int>()) {
    const Scene& scene = lecture[index];
    const QString key = groupOf(source()) + '/' + keyOf(scene);
    if (file_.value(key + "-solved").toBool()) solved.insert(scene.id);
    if (!file_.contains(key)) continue;
    try {
      const Json json = parseJson(file_.value(key).toString().toStdString());
      responses[scene.id] =
          Response::read(Field(json), *scene.task, *scene.page->model, scene.state.json());
    } catch (const InputError&) {
      file_.remove(key);
    }
  }
  tally_ = {.source = source(), .title = {}};
  lecture_ = lecture;
  lecture_.responses = responses;
  done_ = solved;
  tutor_.setSolved(std::move(solved));
  if (responses != lecture.responses) document_.resumeResponses(std::move(responses));
  isResuming_ = false;
}

void ProgressKeeper::noteChange() {
  const Lecture& lecture = document_.lecture();
  // Until `resume` has run, the tutor and the document are not of the same lecture.
  if (isResuming_ || source().isEmpty() || (lecture.isHomework && document_.isModified())) return;
  std::set<QString> done = tutor_.done();
  if (done == done_ && lecture.responses == lecture_.responses &&
      (done.empty() || source() == tally_.source))
    return;
  done_ = std::move(done);
  lecture_ = lecture;
  tally_ = {.source = source(),
            .title = document_.name().left(200),
            .done = static_cast<int>(done_.size()),
            .tasks = static_cast<int>(lecture.tasks().size()),
            .isHomework = lecture.isHomework,
            .changed = QDateTime::currentDateTimeUtc()};
  isOutOfDate_ = true;
  delay_.start();
}

void ProgressKeeper::write() {
  if (!std::exchange(isOutOfDate_, false)) return;
  delay_.stop();
  file_.beginGroup(groupOf(tally_.source));
  file_.setValue("source", tally_.source);
  file_.setValue("title", tally_.title);
  file_.setValue("done", tally_.done);
  file_.setValue("tasks", tally_.tasks);
  file_.setValue("homework", tally_.isHomework);
  file_.setValue("changed", tally_.changed);
  for (const int index : lecture_.isHomework ? std::vector<int>() : lecture_.tasks()) {
    const Scene& scene = lecture_[index];
    if (done_.contains(scene.id)) file_.setValue(keyOf(scene) + "-solved", true);
    if (const auto response = lecture_.responses.find(scene.id);
        response != lecture_.responses.end()) {
      file_.setValue(keyOf(scene),
                     QString::fromStdString(response->second.toJson(*scene.task).dump()));
    } else {
      file_.remove(keyOf(scene));
    }
  }
  file_.endGroup();
  file_.sync();
}

}  // namespace triptych::ui
