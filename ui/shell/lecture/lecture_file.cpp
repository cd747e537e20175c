#include "ui/shell/lecture/lecture_file.h"

#include <nlohmann/json.hpp>

#include <QFileInfo>

#include <map>

#include "core/common/formats.h"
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
  for (const auto& [key, member] : object.members()) {
    if (std::ranges::count(known, key) > 0) continue;
    others[key] = member.json();
    object.warn(unknownKey(key));
  }
  return others;
}

using Members = std::map<std::string, std::string>;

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

std::string quoted(const QString& text) {
  return Json(text.toStdString()).dump();
}

std::string sceneText(const Scene& scene) {
  Members members{{"title", quoted(scene.title)},
                  {"notes", quoted(scene.notes)},
                  {"page", Json(scene.page->id()).dump()},
                  {"state", scene.state.text()},
                  {"view", toJson(scene.view).dump()}};
  if (!scene.answer.isEmpty()) members["answer"] = quoted(scene.answer);
  if (!scene.playsSteps) members["plays_steps"] = "false";
  return objectText(std::move(members), scene.unread, "  ");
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

QByteArray lectureText(const Lecture& lecture) {
  std::string scenes;
  for (const auto& scene : lecture.scenes)
    scenes.append(scenes.empty() ? "\n  " : ",\n  ").append(sceneText(*scene));
  return QByteArray::fromStdString(objectText({{"format", std::to_string(kLectureFormat)},
                                               {"title", quoted(lecture.title)},
                                               {"scenes", '[' + scenes + "\n ]"}},
                                              lecture.unread, "") +
                                   '\n');
}

Scene readScene(const Field& field, const Catalogue& catalogue) {
  const Page& page =
      *field["page"].parsed([&](const std::string& id) { return &pageWithId(catalogue, id); });
  Json unread =
      membersOtherThan(field, {"page", "state", "view", "title", "notes", "answer", "plays_steps"});
  Scene scene{.page = &page,
              .state = page.initialState(),
              .view = page.initialView,
              .title = textAt(field, "title"),
              .notes = textAt(field, "notes"),
              .answer = textAt(field, "answer")};
  if (const auto playsSteps = field.find("plays_steps")) scene.playsSteps = playsSteps->flag();

  // Saving must not throw away what stands under a misspelt key.
  const auto readOrKeep = [&](const char* key, const auto& read) {
    const auto member = field.find(key);
    const std::size_t before = field.warnings();
    if (member) read(*member);
    if (field.warnings() > before) unread[key] = member->json();
  };
  readOrKeep("state",
             [&](const Field& state) { scene.state = page.model->readWithDefaults(state); });
  readOrKeep("view", [&](const Field& view) { scene.view = readView(view, page.vocabulary); });
  scene.unread = unread;
  return scene;
}

ReadLecture readLecture(const Field& field, const Catalogue& catalogue) {
  checkFormat(field);
  ReadLog head;
  ReadLecture read{
      {.title = textAt(field, "title"),
       .scenes = {},
       .unread = membersOtherThan(Field(field.json(), {}, &head), {"format", "title", "scenes"})}};
  read.warnings = std::move(head.warnings);
  for (const Field& item : field["scenes"].items(kMostScenes)) {
    const std::string place = "scene " + std::to_string(read.lecture.size() + 1) + ": ";
    ReadLog log;
    try {
      read.lecture.scenes.push_back(
          std::make_shared<Scene>(readScene(Field(item.json(), {}, &log), catalogue)));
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
  if (!mayBeJson && text.find(R"("scenes")") == std::string::npos) refuseUnknownFormat();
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
