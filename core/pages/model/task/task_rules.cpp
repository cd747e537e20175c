#include "core/pages/model/task/task_rules.h"

#include <algorithm>

namespace triptych {

bool Brief::names(std::initializer_list<FactName> facts) const {
  return std::ranges::any_of(task.facts(), [&](const FactName& own) {
    return std::ranges::count(facts, own.name, &FactName::name) > 0;
  });
}

bool Brief::namesOnly(std::initializer_list<FactName> facts) const {
  return std::ranges::all_of(task.facts(), [&](const FactName& own) {
    return std::ranges::count(facts, own.name, &FactName::name) > 0;
  });
}

bool Brief::rulesOut(const FactKey<Count>& fact, Count value) const {
  return isGoal() && std::ranges::any_of(task.goal()->conditions, [&](const Condition& condition) {
           return condition.fact.name == fact.name && !condition.holdsFor({fact, value});
         });
}

bool Brief::frees(std::string_view tool) const {
  return isGoal() && std::ranges::contains(tools, tool);
}

TaskRules::Breach firstBreach(std::initializer_list<std::pair<const char*, bool>> changes) {
  for (const auto& [noun, isChanged] : changes)
    if (isChanged) return noun;
  return std::nullopt;
}

Tools toolsWhere(std::initializer_list<std::pair<const char*, bool>> conditions) {
  Tools tools;
  for (const auto& [tool, isNeeded] : conditions)
    if (isNeeded) tools.emplace_back(tool);
  return tools;
}

Facts factsWith(const PageModel& model, std::any state, const Parts& parts, int step,
                const std::stop_token& stop) {
  const AnalysisPtr draft = model.analyseFinite(std::move(state));
  AnalysisPtr latest = draft;
  if (!parts.empty())
    model.compute(*draft, parts, stop, [&](AnalysisPtr better) { latest = std::move(better); });
  return latest->facts(step);
}

}  // namespace triptych
