#include "app/cli/commands.h"
#include "app/cli/progress.h"
#include "app/cli/scenes.h"
#include "core/common/text.h"

namespace triptych::cli {

namespace {

std::string lineOf(const Fact& fact) {
  const std::string name(fact.name);
  if (!fact.isKnown()) return name + ": unknown\n";
  const Json value = toJson(fact);
  std::string text = value.is_string() ? value.get<std::string>() : value.dump();
  constexpr std::size_t kMostShown = 60;
  if (text.size() > kMostShown)
    text = text.substr(0, 20) + "… (" + withCommas(text.size()) + " characters; --json has all)";
  if (fact.basis != Basis::Exact) text += " (" + std::string(nameOf(fact.basis)) + ')';
  return name + ": " + text + '\n';
}

Json detailsOf(const Fact& fact) {
  Json details{{"type", fact.type},
               {"is_answer", fact.role == Role::Answer},
               {"basis", fact.isKnown() ? Json(nameOf(fact.basis)) : Json()}};
  if (const auto* estimate = std::get_if<Estimate>(&fact.value);
      estimate != nullptr && estimate->margin)
    details["margin"] = *estimate->margin;
  return details;
}

Answer printFacts(const Arguments& arguments) {
  std::vector<std::string> warnings;
  const ui::Lecture lecture = chosenScenes(arguments, "facts", warnings);
  if (lecture.size() > 1)
    throw InputError("this lecture has " + withCommas(lecture.size()) +
                     " scenes; say which with --scene K");
  const ui::Scene& scene = lecture[0];
  if (!scene.hasFigure()) throw InputError("this scene has no figure, and so no facts");
  printWarnings(warnings);
  Progress progress("Computing");
  const Facts facts = scene.page->model->factsOf(
      scene.state.json(), scene.view.step,
      [&](Part part) { progress.show("the " + std::string(part.name)); });
  Answer answer{"", {{"page", scene.page->id()}, {"facts", toJson(facts)}, {"warnings", warnings}}};
  for (const Fact& fact : facts.all()) {
    answer.text += lineOf(fact);
    answer.json["details"][std::string(fact.name)] = detailsOf(fact);
  }
  return answer;
}

}  // namespace

Command factsCommand() {
  return {"facts",
          "Print everything that a page or a scene works out",
          {lectureParameter(),
           {"--page", "Instead of a lecture, this page as it opens, such as hex/walk", "ID"},
           {"--scene", "Which scene of the lecture, counted from 1", "K"}},
          printFacts};
}

}  // namespace triptych::cli
