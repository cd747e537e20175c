#include "core/pages/hats/hat_tasks.h"

#include <algorithm>

#include "core/common/text.h"
#include "core/hats/defeats.h"
#include "core/pages/hats/diagram/diagram_analysis.h"
#include "core/pages/hats/fact_names.h"
#include "core/pages/hats/graphs/graph_analysis.h"
#include "core/pages/hats/proof/proof_analysis.h"
#include "core/pages/hats/table/table_analysis.h"
#include "core/pages/model/task/task_rules.h"

namespace triptych {

using namespace hats;

namespace {

/// Such a goal is a hunt for hats, against a strategy that is given.
bool isAboutHats(const Brief& brief) {
  return brief.names({fact::kRightGuesses}) &&
         brief.namesOnly({fact::kRightGuesses, fact::kPlayers});
}

bool isAboutPairs(const Brief& brief) {
  return brief.names({fact::kPairARight, fact::kPairBRight, fact::kPairDefeats});
}

std::string describeDefeats(const Strategy& strategy, const Integer& defeats) {
  constexpr int kMostNamed = 12;
  if (strategy.players() > kMostNamed) return "Some deals still beat you.";
  std::string hats;
  const Colouring defeat = *nthDefeat(strategy, 0);
  for (const Hat hat : defeat)
    hats += (hats.empty() ? "" : ",\u00a0") + std::to_string(number(hat));
  return (defeats == 1
              ? "One deal still beats you: the hats "
              : withCommas(defeats.get_ui()) + " deals still beat you, such as the hats ") +
         hats + '.';
}

std::string evidenceOn(const HatsState& state, const Facts& facts, const Brief& brief) {
  if (!brief.isGoal()) return {};
  if (brief.namesOnly({fact::kPairDefeats})) {
    const Count lost = facts.at(fact::kPairDefeats);
    return "Nobody is right in " + (lost == 1 ? "one deal." : withCommas(lost) + " deals.");
  }
  if (isAboutHats(brief)) {
    const Count right = facts.at(fact::kRightGuesses);
    return right == 1 ? "One player guesses right in these hats."
                      : withCommas(right) + " players guess right in these hats.";
  }
  const bool wantsFewerDefeats =
      std::ranges::any_of(brief.task.goal()->conditions, [&](const Condition& condition) {
        const auto* most = std::get_if<Fraction>(&condition.wanted);
        if (condition.holdsFor(facts[condition.fact])) return false;
        if (condition.fact.name == fact::kDefeats.name)
          return most != nullptr && *most < facts.at(fact::kDefeats);
        return condition.fact.name == fact::kWinning.name && !facts.at(fact::kWinning);
      });
  return wantsFewerDefeats && facts.at(fact::kDefeats) > 0
             ? describeDefeats(state.strategy.strategy(), facts.at(fact::kDefeats))
             : "";
}

/// For the pages that share the strategy on a cycle.
template <class State>
class CycleTasks : public TaskRulesFor<State> {
 public:
  std::string usualGoal() const override { return R"({"winning": true})"; }
  Tools harmlessTools() const override {
    return {"players", "own", "table", "deal", "colours", "path"};
  }

 protected:
  Tools toolsForGoal(const State& written, const Brief& brief) const override {
    const bool makesStrategy = !isAboutHats(brief) && !isAboutPairs(brief);
    return toolsWhere({{"players", brief.rulesOut(fact::kPlayers, written.strategy.players)},
                       {"own", makesStrategy && written.strategy.players > 3},
                       {"table", makesStrategy}});
  }

  std::optional<bool> decide(const State& start, const Brief& brief,
                             const std::stop_token&) const override {
    const Condition wins{.fact = fact::kWinning, .wanted = true};
    if (!brief.namesOnly({fact::kWinning, fact::kPlayers}) || brief.frees("players") ||
        !std::ranges::contains(brief.task.goal()->conditions, wins))
      return std::nullopt;
    // The proof page shows that no strategy is better than this one.
    return countDefeats(makeStrategy(Kind::Best, start.strategy.players, 1)) == 0;
  }

  bool reseed(State& state, Seed seed) const override {
    state.strategy.seed = seed;
    return state.strategy.kind == Kind::Random && !state.strategy.rule && !state.strategy.common;
  }

  TaskRules::Breach breachOf(const State& start, const State& attempt,
                             const Brief& brief) const override {
    const bool isResized = attempt.strategy.players != start.strategy.players;
    const bool keepsStrategy = !brief.isGoal() || isAboutHats(brief);
    return firstBreach(
        {{"the number of players", isResized && (keepsStrategy || !brief.frees("players"))},
         {"the strategy",
          keepsStrategy && attempt.strategy.strategy() != start.strategy.strategy()},
         {"the hats", !brief.isGoal() && brief.names({fact::kRightGuesses}) &&
                          attempt.colouring() != start.colouring()}});
  }

  Finding findingOn(const State&, const State& attempt, const Brief& brief,
                    const std::stop_token& stop) const override {
    const bool needsDecisions =
        brief.names({fact::kWinnable, fact::kFewestDefeats, fact::kStrategies});
    const Facts facts =
        factsWith(model(), attempt, partsWhere({{ProofAnalysis::kDecisions, needsDecisions}}),
                  brief.step, stop);
    return {facts, evidenceOn(attempt, facts, brief)};
  }

  virtual const PageModel& model() const = 0;
};

class TableTasks : public CycleTasks<HatsState> {
 protected:
  const PageModel& model() const override { return tableModel(); }
};

class DiagramTasks : public CycleTasks<DiagramState> {
 protected:
  const PageModel& model() const override { return diagramModel(); }

  // An author pins the solution to compare with.
  DiagramState startOf(DiagramState written, const Brief& brief) const override {
    if (brief.isGoal()) written.pinned.reset();
    return written;
  }

  Breach breachOf(const DiagramState& start, const DiagramState& attempt,
                  const Brief& brief) const override {
    if (attempt.pinned && !start.pinned) return "the pinned strategy";
    return CycleTasks::breachOf(start, attempt, brief);
  }
};

class ProofTasks : public CycleTasks<ProofState> {
 protected:
  const PageModel& model() const override { return proofModel(); }
};

/// The student adds lines of sight.
class GraphTasks : public TaskRulesFor<DrawnGraph> {
 public:
  std::string usualGoal() const override { return R"({"winnable": true})"; }
  Tools harmlessTools() const override { return {"draw", "edges"}; }

 protected:
  Tools toolsForGoal(const DrawnGraph&, const Brief&) const override { return {"draw"}; }

  Breach breachOf(const DrawnGraph& start, const DrawnGraph& attempt,
                  const Brief& brief) const override {
    if (attempt.graph.colours != start.graph.colours) return "the players and their colours";
    for (int player = 0; player < start.graph.players(); ++player)
      if (!std::ranges::includes(attempt.graph.sees[player], start.graph.sees[player]))
        return "the lines that were drawn";
    return firstBreach({{"the graph", !brief.isGoal() && attempt.graph != start.graph}});
  }

  Finding findingOn(const DrawnGraph&, const DrawnGraph& attempt, const Brief& brief,
                    const std::stop_token& stop) const override {
    // The search asks whether to stop at fixed points of its work, so counting them is no clock.
    constexpr int kMostChecks = 40'000;
    const bool wantsValue = brief.names({fact::kValue, fact::kValueAtLeast, fact::kValueAtMost});
    const bool wantsVerdict = brief.names({fact::kWinnable, fact::kVerdict});
    GraphSearch search(attempt.graph);
    int checks = 0;
    const GraphValue& value = search.value();
    while (wantsValue ? !value.isExact() : wantsVerdict && !value.guarantees(1).has_value()) {
      if (!search.decide(value.atLeast + 1,
                         [&] { return stop.stop_requested() || ++checks > kMostChecks; }))
        throw TooMuchWork("the search for a strategy on this graph passed its limit");
    }
    const bool fallsShort =
        brief.isGoal() && wantsVerdict && value.guarantees(1) == false &&
        std::ranges::any_of(brief.task.goal()->conditions, [&](const Condition& condition) {
          return condition.fact.role == Role::Answer &&
                 !condition.holdsFor(graphFacts(attempt.graph, value)[condition.fact]);
        });
    return {graphFacts(attempt.graph, value), fallsShort ? "No strategy wins on this graph." : ""};
  }
};

}  // namespace

const TaskRules& tableTasks() {
  static const TableTasks kRules;
  return kRules;
}

const TaskRules& diagramTasks() {
  static const DiagramTasks kRules;
  return kRules;
}

const TaskRules& proofTasks() {
  static const ProofTasks kRules;
  return kRules;
}

const TaskRules& graphTasks() {
  static const GraphTasks kRules;
  return kRules;
}

}  // namespace triptych
