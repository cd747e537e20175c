#include "ui/kit/page/view.h"

#include <nlohmann/json.hpp>

#include <charconv>

#include "core/common/text.h"

namespace triptych::ui {
namespace {

std::map<std::string, std::string> readOptions(const Field& field,
                                               const ViewVocabulary& vocabulary) {
  std::map<std::string, std::string> options;
  for (const auto& [key, value] : field.members()) {
    options[key] = value.text();
    const auto known = std::ranges::find(vocabulary.options, key, &KnownOption::key);
    if (known == vocabulary.options.end()) {
      field.warn(unknownKey(key));
      continue;
    }
    try {
      known->check(value);
    } catch (const InputError& error) {
      value.warn(error.what());
    }
  }
  return options;
}

}  // namespace

int NumberOption::of(const View& view) const {
  int value = usual;
  if (const auto chosen = view.options.find(key); chosen != view.options.end())
    std::from_chars(chosen->second.data(), chosen->second.data() + chosen->second.size(), value);
  return std::clamp(value, least, most);
}

Json toJson(const View& view) {
  Json json = Json::object();
  if (view.step != 0) json["step"] = view.step == kLastStep ? Json("last") : Json(view.step);
  if (view.camera.zoom != 1) json["zoom"] = view.camera.zoom;
  if (const auto& centre = view.camera.centre)
    json["centre"] = {{"x", centre->x()}, {"y", centre->y()}};
  if (view.selection)
    json["selection"] = {{"kind", view.selection->kind}, {"index", view.selection->index}};
  if (view.answersHidden) json["answers_hidden"] = true;
  if (!view.options.empty()) json["options"] = view.options;
  return json;
}

void KnownOption::check(const Field& value) const {
  if (number_) {
    parseWholeNumber(value.text(), "it", number_->least, number_->most);
  } else {
    Field(value.json()).choice(names_);
  }
}

View readView(const Field& field, const ViewVocabulary& vocabulary) {
  View view;
  if (const auto step = field.find("step"))
    view.step = step->json() == "last" ? kLastStep : step->integer(0, kLastStep);
  if (const auto zoom = field.find("zoom")) view.camera.zoom = zoom->real(1e-6, 1e6);
  if (const auto centre = field.find("centre"))
    view.camera.centre = QPointF((*centre)["x"].real(0, 1), (*centre)["y"].real(0, 1));
  if (const auto selection = field.find("selection")) {
    view.selection = Target{(*selection)["kind"].text(),
                            (*selection)["index"].integer(0, std::numeric_limits<int>::max())};
    if (std::ranges::count(vocabulary.selections, view.selection->kind, &KnownTarget::name) == 0)
      selection->warn("this page has no " + inQuotes(view.selection->kind) + " to select");
  }
  if (const auto hidden = field.find("answers_hidden")) view.answersHidden = hidden->flag();
  if (const auto options = field.find("options")) view.options = readOptions(*options, vocabulary);
  field.warnOfUnreadMembers();
  return view;
}

}  // namespace triptych::ui
