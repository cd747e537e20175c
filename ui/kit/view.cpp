#include "ui/kit/view.h"

#include <charconv>

namespace triptych::ui {

std::optional<int> indexOf(const std::optional<Target>& target, std::string_view kind, int count) {
  if (!target || target->kind != kind || target->index < 0 || target->index >= count)
    return std::nullopt;
  return target->index;
}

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

View readView(const Field& field) {
  View view;
  if (const auto step = field.find("step"))
    view.step = step->json() == "last" ? kLastStep : step->integer(0, kLastStep);
  if (const auto zoom = field.find("zoom")) view.camera.zoom = zoom->real(1e-6, 1e6);
  if (const auto centre = field.find("centre"))
    view.camera.centre = QPointF((*centre)["x"].real(0, 1), (*centre)["y"].real(0, 1));
  if (const auto selection = field.find("selection")) {
    view.selection = Target{(*selection)["kind"].text(),
                            (*selection)["index"].integer(0, std::numeric_limits<int>::max())};
  }
  if (const auto hidden = field.find("answers_hidden")) view.answersHidden = hidden->flag();
  if (const auto options = field.find("options"))
    for (const auto& [key, value] : options->members()) view.options[key] = value.text();
  return view;
}

}  // namespace triptych::ui
