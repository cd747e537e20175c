#include "ui/shell/lecture/lecture_file.h"

#include <QFileInfo>

#include "core/common/text.h"
#include "ui/kit/files.h"

namespace triptych::ui {
namespace {

QString textAt(const Field& object, const std::string& key) {
  const auto member = object.find(key);
  return member ? QString::fromStdString(member->text()) : QString();
}

Json membersOtherThan(const Field& object, std::initializer_list<std::string_view> known) {
  Json others = Json::object();
  for (const auto& [key, member] : object.members())
    if (std::ranges::count(known, key) == 0) others[key] = member.json();
  return others;
}

void checkFormat(const Field& root) {
  if (!root.json().is_object() || !root.find("format"))
    root.refuse("this is not a lecture: it has no \"format\"");
  if (!root["format"].json().is_number_unsigned())
    root["format"].refuse("must be a whole number, such as 1");
  const std::uint64_t format = root["format"].count();
  if (format > kLectureFormat) {
    root.refuse("this lecture has format " + std::to_string(format) +
                ", which needs a newer Triptych; this one reads format " +
                std::to_string(kLectureFormat));
  }
  root["format"].integer(1, kLectureFormat);
}

}  // namespace

Json toJson(const Scene& scene) {
  Json json = scene.unread;
  json.update({{"title", scene.title.toStdString()},
               {"notes", scene.notes.toStdString()},
               {"page", scene.page->id},
               {"state", scene.state},
               {"view", toJson(scene.view)}});
  if (!scene.answer.isEmpty()) json["answer"] = scene.answer.toStdString();
  if (!scene.playsSteps) json["plays_steps"] = false;
  return json;
}

Json toJson(const Lecture& lecture) {
  Json json = lecture.unread;
  json.update({{"format", kLectureFormat},
               {"title", lecture.title.toStdString()},
               {"scenes", Json::array()}});
  for (const auto& scene : lecture.scenes) json["scenes"].push_back(toJson(*scene));
  return json;
}

Scene readScene(const Field& field, const Catalogue& catalogue) {
  const Page* page =
      field["page"].parsed([&](const std::string& id) { return &pageWithId(catalogue, id); });
  const auto state = field.find("state");
  const auto view = field.find("view");
  const auto playsSteps = field.find("plays_steps");
  return {page,
          state ? readStateOf(*page, *state) : page->initialState,
          view ? readView(*view) : page->initialView,
          textAt(field, "title"),
          textAt(field, "notes"),
          textAt(field, "answer"),
          !playsSteps || playsSteps->flag(),
          membersOtherThan(field,
                           {"page", "state", "view", "title", "notes", "answer", "plays_steps"})};
}

Lecture readLecture(const Field& field, const Catalogue& catalogue) {
  checkFormat(field);
  Lecture lecture{
      textAt(field, "title"), {}, membersOtherThan(field, {"format", "title", "scenes"})};
  for (const Field& item : field["scenes"].items(kMostScenes)) {
    try {
      lecture.scenes.push_back(std::make_shared<Scene>(readScene(Field(item.json()), catalogue)));
    } catch (const InputError& error) {
      throw InputError("scene " + std::to_string(lecture.size() + 1) + ": " + error.what());
    }
  }
  return lecture;
}

Lecture parseLecture(const std::string& text, const Catalogue& catalogue) {
  const Json json = parseJson(text);
  return readLecture(Field(json), catalogue);
}

Lecture loadLecture(const QString& path, const Catalogue& catalogue) {
  return parseFile(path, [&](const std::string& text) { return parseLecture(text, catalogue); });
}

void saveLecture(const Lecture& lecture, const QString& path) {
  const QByteArray bytes = formatJson(toJson(lecture));
  if (bytes.size() > kLargestFile) {
    throw InputError(
        "cannot write " + describeFile(path) +
        ": the lecture is larger than the limit of 64 MiB, so it would not open again");
  }
  writeFile(path, bytes);
}

QString builtInLecture(const QString& name) {
  return ":/lectures/" + name + ".triptych";
}

bool isBuiltIn(const QString& path) {
  return path.startsWith(":/");
}

QString fileOrBuiltIn(const QString& path) {
  return !QFileInfo(path).isFile() && QFileInfo::exists(builtInLecture(path)) ? builtInLecture(path)
                                                                              : path;
}

}  // namespace triptych::ui
