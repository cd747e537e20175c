#include "core/pages/model/task/posed_task.h"

#include <nlohmann/json.hpp>

#include <algorithm>

#include "core/common/text.h"

namespace triptych {

namespace {

using enum Judgement::Outcome;

std::string asSentence(std::string clause) {
  if (isLetter(clause.front()))
    clause.front() = static_cast<char>(toLower(clause.front()) - 'a' + 'A');
  return clause + '.';
}

std::string adviceOn(const Fact& truth, const Wanted& typed) {
  const Wanted right = valueOf(truth);
  const auto* number = std::get_if<Fraction>(&right);
  const auto* guess = std::get_if<Fraction>(&typed);
  if (number == nullptr || guess == nullptr) return "That is not it. Try again.";
  if (truth.type == kTypeName<Fraction> && guess->get_den() != 1 &&
      200 * abs(*number - *guess) < abs(*number))
    return "That is very close, but not exact. Try a fraction.";
  return *guess > *number ? "That is too high." : "That is too low.";
}

}  // namespace

PosedTask::PosedTask(const PageModel& model, const Json& written, Brief brief,
                     std::optional<Seed> seed)
    : model_(model), brief_(std::move(brief)), start_(model.read(Field(written))) {
  if (model.tasks == nullptr) return;
  const Tools harmless = model.tasks->harmlessTools();
  std::erase_if(brief_.tools,
                [&](const std::string& tool) { return !std::ranges::contains(harmless, tool); });
  for (const std::string& tool : model.tasks->toolsFor(start_, brief_))
    if (!std::ranges::contains(brief_.tools, tool)) brief_.tools.push_back(tool);
  start_ = model.tasks->startFrom(start_, brief_);
  if (seed && task().varies) vary(*seed);
}

Json PosedTask::start() const {
  return model_.write(start_);
}

std::optional<Json> PosedTask::solution() const {
  if (task().solution.empty() || !task().goal() || task().goal()->isImpossible) return std::nullopt;
  Json whole = start();
  whole.update(Json::parse(task().solution));
  try {
    if (judgeState(model_.read(Field(whole)), {}).outcome == Right) return whole;
    return std::nullopt;
  } catch (const InputError&) {
    return std::nullopt;
  } catch (const TooMuchWork&) {
    return std::nullopt;
  }
}

TaskRules::Breach PosedTask::breachIn(const Json& state) const {
  return model_.tasks->breachIn(start_, model_.read(Field(state)), brief_);
}

Judgement PosedTask::judge(const Field& response, const std::stop_token& stop) const {
  try {
    if (task().goal()) return judgeGoal(response, stop);
    return task().ask() ? judgeAnswer(response, stop) : judgeChoice(response);
  } catch (const TooMuchWork& limit) {
    const std::string cause = std::string("this would take too long to check: ") + limit.what();
    return {Unchecked, asSentence(cause), cause};
  }
}

Fact PosedTask::answer(const std::stop_token& stop) const {
  const std::scoped_lock lock(mutex_);
  if (answer_.index() == 0) {
    try {
      answer_ = model_.tasks->examine(start_, start_, brief_, stop).facts[task().ask()->fact];
    } catch (const TooMuchWork& limit) {
      answer_ = limit.what();
    }
    if (stop.stop_requested()) {
      answer_ = {};
      return {task().ask()->fact};
    }
  }
  if (const auto* cause = std::get_if<std::string>(&answer_)) throw TooMuchWork(*cause);
  return std::get<Fact>(answer_);
}

Judgement PosedTask::judgeState(const std::any& state, const std::stop_token& stop) const {
  if (const auto given = model_.tasks->breachIn(start_, state, brief_)) {
    const std::string cause = "the response changes " + *given + ", which the task gives";
    return {Wrong, asSentence(cause), cause};
  }
  const Finding finding = model_.tasks->examine(start_, state, brief_, stop);
  if (finding.isForfeit) return {Wrong, asSentence(finding.evidence), finding.evidence};
  for (const Condition& condition : task().goal()->conditions) {
    const Fact& fact = finding.facts[condition.fact];
    if (condition.holdsFor(fact)) continue;
    if (!finding.evidence.empty())
      return {.outcome = Wrong, .feedback = finding.evidence, .isUnderWay = finding.isUnderWay};
    return {Wrong, asSentence(plainName(fact) + ": " + inWords(fact) + " now, and the goal is " +
                              condition.demand())};
  }
  return {Right};
}

Judgement PosedTask::judgeGoal(const Field& response, const std::stop_token& stop) const {
  const auto claim = response.find("impossible");
  const bool isClaimed = claim && claim->flag();
  const bool isImpossible = task().goal()->isImpossible;
  if (isClaimed && isImpossible) return {Right};
  const auto changed = response.find("state");
  std::any state = start_;
  if (changed) {
    Json whole = start();
    for (const auto& [name, part] : changed->members()) whole[name] = part.json();
    state = model_.read(changed->holding(whole));
  }
  Judgement judgement = judgeState(state, stop);
  if (judgement.outcome == Right && isImpossible)
    judgement.remark = "the goal was met, although the task says that it is impossible";
  if (judgement.outcome != Wrong) return judgement;
  if (isClaimed) return {Wrong, "It can be done. Keep trying."};
  if (!changed) judgement.outcome = Unanswered;
  return judgement;
}

Judgement PosedTask::judgeAnswer(const Field& response, const std::stop_token& stop) const {
  const auto given = response.find("answer");
  if (!given) return {};
  const std::string typed = given->json().is_number() || given->json().is_boolean()
                                ? given->json().dump()
                                : given->text();
  if (typed.find_first_not_of(" \t\r\n") == std::string::npos) return {};
  const Ask& ask = *task().ask();
  std::vector<Wanted> readings;
  try {
    readings = readingsFor(ask.fact, typed);
  } catch (const InputError& error) {
    return {Wrong, asSentence(error.what()), error.what()};
  }
  // A number in JSON has no thousands.
  if (given->json().is_number()) readings.resize(1);
  const Fact truth = answer(stop);
  const auto isRight = [&](const Wanted& reading) { return matches(truth, reading, ask.within); };
  if (std::ranges::any_of(readings, isRight)) return {Right};
  const bool isWhole = truth.type == kTypeName<Count> || truth.type == kTypeName<Integer>;
  return {Wrong, adviceOn(truth, isWhole ? readings.back() : readings.front())};
}

Judgement PosedTask::judgeChoice(const Field& response) const {
  const auto given = response.find("choice");
  if (!given) return {};
  const Choices& choices = *task().choices();
  const int chosen = given->integer(1, static_cast<int>(choices.options.size())) - 1;
  if (!choices.correct) return {Recorded};
  return chosen == choices.correct ? Judgement{Right}
                                   : Judgement{Wrong, "That is not it. Try again."};
}

// Nobody is to be given a goal that is met already.
void PosedTask::vary(Seed seed) {
  constexpr int kMostTries = 50;
  const std::any written = start_;
  for (int tries = 0; tries < kMostTries; ++tries) {
    std::any other =
        model_.tasks->reseeded(written, RandomSequence(seed).below(1'000'000'000, tries));
    if (!other.has_value()) return;
    start_ = std::move(other);
    if (task().goal() == nullptr || judge(Field(Json::object())).outcome != Right) return;
  }
  start_ = written;
}

}  // namespace triptych
