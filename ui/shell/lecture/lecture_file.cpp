#include "ui/shell/lecture/lecture_file.h"

#include <nlohmann/json.hpp>

#include <QFileInfo>

#include <map>
#include <set>

#include "core/common/formats.h"
#include "core/common/text.h"
#include "ui/kit/files.h"
#include "ui/shell/lecture/scene_file.h"
#include "ui/shell/task/posing.h"

namespace triptych::ui {
namespace {

// What was kept from the file takes the place of a member with the same name.
std::string objectText(Members members, const SharedJson& kept, const std::string& indent) {
  const Json others = kept.json();
  for (const auto& member : others.items()) members[member.key()] = member.value().dump();
  std::string text = "{";
  for (const auto& [key, value] : members)
    text.append(text.size() > 1 ? ",\n " : "\n ")
        .append(indent + Json(key).dump() + ": ")
        .append(value);
  return text + '\n' + indent + '}';
}

int formatOf(const Field& root) {
  if (!root.json().is_object() || !root.find("format"))
    root.refuse("this is not a lecture: it has no \"format\"");
  if (!root["format"].json().is_number_unsigned())
    root["format"].refuse("must be a whole number, such as 2");
  const std::uint64_t format = root["format"].count();
  if (format > kLectureFormat) {
    root.refuse("this lecture has format " + std::to_string(format) +
                ", which needs a newer Triptych; this one reads up to format " +
                std::to_string(kLectureFormat));
  }
  return root["format"].integer(1, kLectureFormat);
}

/// Gives the scene an id if it has none, and takes in the response to it.
void enrolTask(Scene& scene, const Field& written, Lecture& lecture, std::set<QString>& ids) {
  if (scene.id.isEmpty())
    scene.id = freshId(scene, lecture, digestOfTask(scene) + scene.text.toUtf8());
  if (!ids.insert(scene.id).second)
    written.refuse("an earlier task has the id " + inQuotes(scene.id.toStdString()) + " too");
  const auto response = written.find("response");
  if (!response) return;
  lecture.isHomework = true;
  lecture.responses[scene.id] =
      Response::read(*response, *scene.task, *scene.page->model, scene.state.json());
}

}  // namespace

QByteArray lectureText(const Lecture& lecture) {
  std::string scenes;
  for (const auto& scene : lecture.scenes) {
    Members own = membersOf(*scene);
    if (const auto response = lecture.responses.find(scene->id);
        lecture.isHomework && scene->task && response != lecture.responses.end() &&
        response->second.answers(*scene->task))
      own["response"] = response->second.toJson(*scene->task).dump();
    scenes.append(scenes.empty() ? "\n  " : ",\n  ")
        .append(objectText(std::move(own), scene->unread, "  "));
  }
  Members members{{"format", std::to_string(kLectureFormat)},
                  {"title", quoted(lecture.title)},
                  {"scenes", '[' + scenes + "\n ]"}};
  if (!lecture.macros.isEmpty()) members["macros"] = quoted(lecture.macros);
  if (lecture.isHomework) members["homework"] = "true";
  if (lecture.isHomework && !lecture.student.isEmpty())
    members["student"] = quoted(lecture.student);
  return QByteArray::fromStdString(objectText(std::move(members), lecture.unread, "") + '\n');
}

ReadLecture readLecture(const Field& field, const Catalogue& catalogue) {
  const int format = formatOf(field);
  ReadLog head;
  ReadLecture read{
      {.title = textAt(field, "title"),
       .scenes = {},
       .unread = unknownMembers(Field(field.json(), {}, &head), format,
                                {"format", "title", "scenes"}, {"macros", "homework", "student"}),
       .macros = format >= 2 ? textAt(field, "macros") : QString()}};
  read.warnings = std::move(head.warnings);
  if (format >= 2) {
    read.lecture.student = textAt(field, "student");
    read.lecture.isHomework =
        field.find("student") || (field.find("homework") && field["homework"].flag());
  }
  std::set<QString> taskIds;
  for (const Field& item : field["scenes"].items(kMostScenes)) {
    const std::string place = "scene " + std::to_string(read.lecture.size() + 1) + ": ";
    ReadLog log;
    try {
      const Field written(item.json(), {}, &log);
      Scene scene = readScene(written, catalogue, format);
      if (scene.task) enrolTask(scene, written, read.lecture, taskIds);
      read.lecture.scenes.push_back(std::make_shared<Scene>(std::move(scene)));
    } catch (const InputError& error) {
      throw InputError(place + error.what());
    }
    for (const std::string& warning : log.warnings) read.warnings.push_back(place + warning);
  }
  return read;
}

ReadLecture parseLecture(const QByteArray& bytes, const Catalogue& catalogue) {
  const std::string text = decodeText(bytes);
  const std::size_t start = text.find_first_not_of(" \t\r\n");
  const bool mayBeJson = start == std::string::npos || text[start] == '{' || text[start] == '[';
  if (!mayBeJson && !text.contains(R"("scenes")")) refuseUnknownFormat();
  const Json json = parseJson(text);
  ReadLecture read = readLecture(Field(json), catalogue);
  // The parser takes a zero byte for the end of the text.
  const std::string_view parsed = std::string_view(text).substr(0, text.find('\0'));
  std::ranges::move(repeatedKeysIn(parsed), std::back_inserter(read.warnings));
  return read;
}

ReadLecture loadLecture(const QString& path, const Catalogue& catalogue) {
  return parseBytes(path, [&](const QByteArray& bytes) { return parseLecture(bytes, catalogue); });
}

bool isLectureName(const QString& path) {
  return path.endsWith(".triptych", Qt::CaseInsensitive);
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
