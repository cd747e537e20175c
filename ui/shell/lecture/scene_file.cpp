#include "ui/shell/lecture/scene_file.h"

#include <nlohmann/json.hpp>

#include <algorithm>

#include "core/common/text.h"
#include "ui/kit/text/markdown.h"

namespace triptych::ui {

namespace {

constexpr std::array<std::string_view, 4> kArrangements{"beside", "above", "title", "board"};
constexpr std::array<std::string_view, 4> kShownNames{"caption", "legend", "verdict", "step-bar"};
constexpr std::array kShown{&Showing::caption, &Showing::legend, &Showing::verdict,
                            &Showing::stepBar};
constexpr Showing kShownUnlessSaid{
    .caption = false, .legend = true, .verdict = false, .stepBar = false};

void addFigureMembers(Members& members, const Scene& scene) {
  members["page"] = Json(scene.page->id()).dump();
  members["state"] = scene.state.text();
  members["view"] = toJson(scene.view).dump();
  Json shown = Json::array();
  for (std::size_t k = 0; k < kShown.size(); ++k)
    if (scene.shows.*kShown[k]) shown.push_back(kShownNames[k]);
  members["shows"] = shown.dump();
  Json controls;
  for (const QString& id : scene.controls) controls.push_back(id.toStdString());
  if (!controls.empty()) members["controls"] = controls.dump();
  if (!scene.playsSteps) members["plays_steps"] = "false";
  if (!scene.stops.empty()) members["stops"] = Json(scene.stops).dump();
  if (scene.range && scene.range->dialOn(*scene.page))
    members["range"] = scene.range->toJson().dump();
}

void readFigure(const Field& field, Scene& scene, Json& unread) {
  if (const auto playsSteps = field.find("plays_steps")) scene.playsSteps = playsSteps->flag();
  // Saving must not throw away what stands under a misspelt key.
  const auto readOrKeep = [&](const char* key, const auto& read) {
    const auto member = field.find(key);
    const std::size_t before = field.warnings();
    if (member) read(*member);
    if (field.warnings() > before) unread[key] = member->json();
  };
  readOrKeep("state",
             [&](const Field& state) { scene.state = scene.page->model->readWithDefaults(state); });
  readOrKeep("view",
             [&](const Field& view) { scene.view = readView(view, scene.page->vocabulary); });
}

std::vector<Field> listAt(const Field& object, const std::string& key) {
  const auto list = object.find(key);
  return list ? list->items(kMostStops) : std::vector<Field>();
}

void readFormatTwo(const Field& field, Scene& scene) {
  scene.text = textAt(field, "text");
  scene.reveal = textAt(field, "reveal");
  scene.id = textAt(field, "id");
  if (const auto layout = field.find("layout"))
    scene.arrangement = static_cast<Arrangement>(layout->choice(kArrangements));
  if (const auto ink = field.find("ink")) scene.ink = readInk(*ink);
  if (const auto images = field.find("images")) {
    for (const auto& [name, image] : images->members())
      scene.images[QString::fromStdString(name)] = image.parsed(
          [](const std::string& url) { return fromDataUrl(QByteArray::fromStdString(url)); });
  }
  if (const auto task = field.find("task"))
    scene.task = Task::read(*task, scene.page->model->factNames());
  if (const auto paper = field.find("paper")) scene.paper = OnPaper::read(*paper);
  if (const auto range = field.find("range")) scene.range = ControlRange::read(*range, *scene.page);
  if (!scene.hasFigure()) return;

  scene.shows = field.find("shows") ? Showing{false, false, false, false} : kShownUnlessSaid;
  for (const Field& name : listAt(field, "shows"))
    scene.shows.*kShown[name.choice(kShownNames)] = true;
  for (const Field& id : listAt(field, "controls"))
    scene.controls << QString::fromStdString(id.text());
  for (const Field& stop : listAt(field, "stops"))
    scene.stops.push_back(
        stop.integer(scene.stops.empty() ? 0 : scene.stops.back() + 1, kLastStep - 1));
}

}  // namespace

QString textAt(const Field& object, const std::string& key) {
  const auto member = object.find(key);
  return member ? QString::fromStdString(member->text()) : QString();
}

std::string quoted(const QString& text) {
  return Json(text.toStdString()).dump();
}

Json unknownMembers(const Field& object, int format, std::initializer_list<std::string_view> first,
                    std::initializer_list<std::string_view> added) {
  Json others = Json::object();
  for (const auto& [key, member] : object.members()) {
    const bool isAdded = std::ranges::contains(added, key);
    if (std::ranges::contains(first, key) || (isAdded && format >= 2)) continue;
    // It had no effect, and must not gain one when the lecture is saved in the newer format.
    others[isAdded ? "format_1_" + key : key] = member.json();
    object.warn(isAdded ? inQuotes(key) + R"( has no effect, because it needs "format": 2)"
                        : unknownKey(key));
  }
  return others;
}

Members membersOf(const Scene& scene) {
  Members members{{"title", quoted(scene.title)}};
  for (const auto& [key, words] : {std::pair{"text", scene.text},
                                   {"reveal", scene.reveal},
                                   {"notes", scene.notes},
                                   {"answer", scene.answer},
                                   {"id", scene.id}})
    if (!words.isEmpty()) members[key] = quoted(words);
  if (scene.arrangement != Arrangement::Beside)
    members["layout"] = Json(kArrangements[static_cast<int>(scene.arrangement)]).dump();
  if (!scene.ink.isEmpty()) members["ink"] = toJson(scene.ink).dump();
  if (scene.task) members["task"] = scene.task->toJson().dump();
  if (scene.paper != OnPaper()) members["paper"] = scene.paper.toJson().dump();
  Json images;
  const Images used = scene.imagesInUse();
  for (auto image = used.begin(); image != used.end(); ++image)
    images[image.key().toStdString()] = toDataUrl(image.value()).toStdString();
  if (!images.empty()) members["images"] = images.dump();
  if (scene.hasFigure()) addFigureMembers(members, scene);
  if (!scene.hasFigure() && scene.view != View()) members["view"] = toJson(scene.view).dump();
  return members;
}

Scene readScene(const Field& field, const Catalogue& catalogue, int format) {
  const Page& page = format >= 2 && !field.find("page")
                         ? textPage()
                         : *field["page"].parsed(
                               [&](const std::string& id) { return &pageWithId(catalogue, id); });
  Json unread = unknownMembers(field, format,
                               {"page", "state", "view", "title", "notes", "answer", "plays_steps"},
                               {"text", "reveal", "id", "layout", "shows", "controls", "stops",
                                "images", "ink", "task", "response", "range", "paper"});
  Scene scene{.page = &page,
              .state = page.initialState(),
              .view = page.initialView,
              .title = textAt(field, "title"),
              .notes = textAt(field, "notes"),
              .answer = textAt(field, "answer")};
  readFigure(field, scene, unread);
  if (format >= 2) {
    readFormatTwo(field, scene);
  } else {
    scene.title = lineAsMarkdown(scene.title);
    scene.shows.stepBar = true;
    if (page.stepFromFormat1) {
      scene.view.step = page.stepFromFormat1(scene.view.step);
      if (unread.contains("view"))
        unread["view"]["step"] = toJson(scene.view).value("step", Json(0));
    }
  }
  scene.unread = unread;
  return scene;
}

}  // namespace triptych::ui
