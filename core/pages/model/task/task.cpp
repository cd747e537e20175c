#include "core/pages/model/task/task.h"

#include <nlohmann/json.hpp>

#include <algorithm>

#include "core/common/text.h"
#include "core/pages/model/task/typed_number.h"

namespace triptych {

namespace {

using enum Condition::Test;

constexpr std::size_t kLongestWords = 2000;

FactName factNamed(const std::string& name, const Facts& offered, const Field& place) {
  const auto found = std::ranges::find(offered.all(), name, &Fact::name);
  if (found != offered.all().end()) return *found;
  if (offered.all().empty()) place.refuse("a scene without a figure has no facts");
  std::string names;
  for (const Fact& fact : offered.all()) names.append(names.empty() ? "" : ", ").append(fact.name);
  place.refuse("this page has no fact " + inQuotes(name) + "; its facts are " + names);
}

std::string asTyped(const Field& value) {
  if (value.json().is_structured()) value.refuse("must be a number, a word, true or false");
  return value.json().is_string() ? value.text() : value.json().dump();
}

Fraction readAmount(const Field& value) {
  const std::vector<Fraction> readings = readingsOf(asTyped(value));
  if (readings.empty() || readings.front() < 0) value.refuse("must be a number, 0 or more");
  return readings.front();
}

Wanted readWanted(const FactName& fact, const Field& value) {
  if (value.json().is_null()) return {};
  const Json text = asTyped(value);
  const std::vector<Wanted> readings = value.holding(text).parsed(
      [&](const std::string& typed) { return readingsFor(fact, typed); });
  // A file writes a decimal with a point, so only a comma leaves any doubt.
  if (readings.size() > 1 && asTyped(value).contains(','))
    value.refuse("could mean " + spelling(readings[0]) + " or " + spelling(readings[1]) +
                 "; write it without a comma");
  return readings.front();
}

Json wantedToJson(const Wanted& value) {
  if (const auto* truth = std::get_if<bool>(&value)) return *truth;
  const auto* number = std::get_if<Fraction>(&value);
  if (number != nullptr && number->get_den() == 1 && number->get_num().fits_sint_p())
    return number->get_num().get_si();
  return value.index() == 0 ? Json() : Json(spelling(value));
}

void readBounds(const FactName& fact, const Field& bounds, std::vector<Condition>& conditions) {
  if (!isNumeric(fact)) bounds.refuse("this fact is not a number, so it cannot have bounds");
  if (bounds.json().empty()) bounds.refuse(R"(needs "at_least" or "at_most")");
  for (const auto& [key, bound] : bounds.members()) {
    if (key != "at_least" && key != "at_most") bound.refuse(R"(must be "at_least" or "at_most")");
    conditions.push_back({fact, key == "at_least" ? AtLeast : AtMost, readWanted(fact, bound)});
    if (!std::holds_alternative<Fraction>(conditions.back().wanted))
      bound.refuse("must be a number");
  }
}

Goal readGoal(const Field& task, const Facts& offered) {
  Goal goal;
  for (const auto& [name, value] : task["goal"].members()) {
    const FactName fact = factNamed(name, offered, task["goal"]);
    if (value.json().is_object()) {
      readBounds(fact, value, goal.conditions);
    } else {
      goal.conditions.push_back({fact, Is, readWanted(fact, value)});
    }
  }
  if (goal.conditions.empty()) task["goal"].refuse("must name a fact");
  if (const auto impossible = task.find("impossible")) goal.isImpossible = impossible->flag();
  return goal;
}

Ask readAsk(const Field& task, const Facts& offered) {
  Ask ask{factNamed(task["ask"].text(), offered, task["ask"])};
  if (const auto within = task.find("within")) {
    if (!isNumeric(ask.fact)) within->refuse("the answer is not a number");
    ask.within = readAmount(*within);
  }
  return ask;
}

std::string readWords(const Field& words) {
  const std::string text = asTyped(words);
  if (text.size() > kLongestWords)
    words.refuse("must have at most " + withCommas(kLongestWords) + " characters");
  return text;
}

Choices readChoices(const Field& task) {
  Choices choices;
  for (const Field& option : task["choices"].items(Choices::kMost))
    choices.options.push_back(readWords(option));
  if (choices.options.size() < 2) task["choices"].refuse("must have at least two");
  if (const auto correct = task.find("correct"))
    choices.correct = correct->integer(1, static_cast<int>(choices.options.size())) - 1;
  return choices;
}

Json conditionsToJson(const std::vector<Condition>& conditions) {
  Json json;
  for (const auto& [fact, test, wanted] : conditions) {
    Json& place = json[std::string(fact.name)];
    if (test == Is) place = wantedToJson(wanted);
    if (test != Is) place[test == AtLeast ? "at_least" : "at_most"] = wantedToJson(wanted);
  }
  return json;
}

}  // namespace

bool Condition::holdsFor(const Fact& value) const {
  if (matches(value, wanted)) return true;
  if (test == Is || !value.isKnown()) return false;
  const bool isAbove = std::get<Fraction>(valueOf(value)) > std::get<Fraction>(wanted);
  return isAbove == (test == AtLeast);
}

std::string Condition::demand() const {
  constexpr std::array kWords{"", "at least ", "at most "};
  return kWords[static_cast<std::size_t>(test)] + spelling(wanted);
}

std::vector<FactName> Task::facts() const {
  std::vector<FactName> names;
  if (ask()) names.push_back(ask()->fact);
  if (goal())
    for (const Condition& condition : goal()->conditions) names.push_back(condition.fact);
  return names;
}

Task Task::withoutAnswer() const {
  Task copy = *this;
  copy.solution.clear();
  if (auto* own = std::get_if<Goal>(&copy.kind)) own->isImpossible = false;
  if (auto* own = std::get_if<Choices>(&copy.kind)) own->correct.reset();
  return copy;
}

Json Task::toJson() const {
  Json json;
  if (goal()) {
    json["goal"] = conditionsToJson(goal()->conditions);
    if (goal()->isImpossible) json["impossible"] = true;
    if (!solution.empty()) json["solution"] = Json::parse(solution);
  } else if (ask()) {
    json["ask"] = ask()->fact.name;
    if (ask()->within != 0) json["within"] = wantedToJson(ask()->within);
  } else {
    json["choices"] = choices()->options;
    if (choices()->correct) json["correct"] = *choices()->correct + 1;
  }
  if (!prompt.empty()) json["prompt"] = prompt;
  if (!hints.empty()) json["hints"] = hints;
  if (marks != 1) json["marks"] = marksToJson(marks);
  if (varies) json["varies"] = true;
  return json;
}

Task Task::read(const Field& field, const Facts& offered) {
  const std::array kinds{field.find("goal"), field.find("ask"), field.find("choices")};
  if (std::ranges::count(kinds, true, &std::optional<Field>::has_value) != 1)
    field.refuse(R"(must have exactly one of "goal", "ask" and "choices")");
  Task task;
  if (kinds[0]) task.kind = readGoal(field, offered);
  if (kinds[1]) task.kind = readAsk(field, offered);
  if (kinds[2]) task.kind = readChoices(field);
  if (const auto prompt = field.find("prompt")) task.prompt = readWords(*prompt);
  if (const auto hints = field.find("hints"))
    for (const Field& hint : hints->items(kMostHints)) task.hints.push_back(readWords(hint));
  if (const auto marks = field.find("marks")) {
    task.marks = readAmount(*marks);
    if (task.marks > 1000 || Fraction(100 * task.marks).get_den() != 1)
      marks->refuse("must be from 0 to 1000, with at most two decimals");
  }
  if (const auto solution = field.find("solution"); solution && kinds[0]) {
    if (!solution->json().is_object()) solution->refuse("must be a state of the scene's page");
    task.solution = solution->json().dump();
  }
  if (const auto varies = field.find("varies")) task.varies = varies->flag();
  // A misspelt "impossible" or "within" would change the marks, so it is not merely warned of.
  const Json written = task.toJson();
  for (const auto& [key, member] : field.members()) {
    const bool isUsual = key == "prompt" || key == "hints" || key == "marks" || key == "varies" ||
                         (key == "impossible" && kinds[0]) || (key == "within" && kinds[1]) ||
                         (key == "correct" && kinds[2]);
    if (!isUsual && !written.contains(key))
      field.refuse("this kind of task has no " + inQuotes(key));
  }
  return task;
}

Json marksToJson(const Fraction& marks) {
  return marks.get_den() == 1 ? Json(marks.get_num().get_si()) : Json(toDouble(marks));
}

std::string plainName(const FactName& fact) {
  std::string name(fact.name);
  std::ranges::replace(name, '_', ' ');
  return name;
}

}  // namespace triptych
