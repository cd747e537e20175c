#include "core/pages/hats/strategy_state.h"

#include <nlohmann/json.hpp>

#include <utility>

#include "core/common/text.h"
#include "core/hats/rule.h"
#include "core/hats/strategy_file.h"

namespace triptych {

using namespace hats;

namespace {

Strategy beforeEdits(const StrategyState& state) {
  if (state.rule) return strategyFromRule(*state.rule, state.players);
  if (state.common) return Strategy(std::vector(state.players, *state.common));
  return makeStrategy(state.kind, state.players, state.seed);
}

}  // namespace

StrategyState StrategyState::fromFile(std::string_view text) {
  const Strategy read = parseStrategy(text);
  if (read.players() > kMostPlayersShown) {
    throw InputError("the window shows at most " + std::to_string(kMostPlayersShown) +
                     " players, not " + std::to_string(read.players()) +
                     "; \"triptych hats check\" takes more");
  }
  // It is kept as changes to whichever kind needs the fewest.
  std::optional<StrategyState> nearest;
  for (const Kind base : {Kind::Chi3, Kind::Chi3Mirror, Kind::Chi2, Kind::Algebraic, Kind::Best}) {
    if (!exists(base, read.players())) continue;
    StrategyState state{base, read.players(), 1, {}};
    const Strategy made = state.strategy();
    for (int seat = 0; seat < read.players(); ++seat)
      if (read.table({seat}) != made.table({seat})) state.edits[seat] = read.table({seat});
    if (!nearest || state.edits.size() < nearest->edits.size()) nearest = std::move(state);
  }
  return *nearest;
}

Strategy StrategyState::strategy() const {
  Strategy made = beforeEdits(*this);
  for (const auto& [seat, table] : edits) made.table({seat}) = table;
  return made;
}

void StrategyState::choose(Kind chosen) {
  if (chosen == Kind::Random && kind == Kind::Random) ++seed;
  if (!exists(chosen, players)) players = 4;
  *this = {chosen, players, seed, {}};
}

void StrategyState::setRule(const std::string& text) {
  strategyFromRule(text, players);
  *this = {.players = players, .edits = {}, .rule = text};
}

void StrategyState::setCommon(const Table& table) {
  *this = {.players = players, .edits = {}, .common = table};
}

void StrategyState::separateTables() {
  const Table table = std::exchange(common, std::nullopt).value();
  for (int seat = 0; seat < players; ++seat) edits[seat] = table;
}

void StrategyState::resize(int count) {
  if (rule) strategyFromRule(*rule, count);
  players = count;
  if (!exists(kind, players)) kind = Kind::Best;
  edits.erase(edits.lower_bound(players), edits.end());
}

void StrategyState::setTable(Player player, const Table& table) {
  if (common) {
    setCommon(table);
    return;
  }
  edits[player.index] = table;
  if (table == beforeEdits(*this).table(player)) edits.erase(player.index);
}

Json StrategyState::toJson() const {
  Json part{{"kind", name(kind)}, {"players", players}};
  if (seed != 1) part["seed"] = seed;
  if (rule) part.update({{"kind", "rule"}, {"rule", *rule}});
  if (common) part.update({{"kind", "common"}, {"table", toDigits(*common)}});
  for (const auto& [seat, table] : edits) part["edits"][std::to_string(seat + 1)] = toDigits(table);
  return {{"strategy", part}};
}

StrategyState StrategyState::read(const Field& state) {
  const Field part = state["strategy"];
  StrategyState read;
  const std::string spelt = part["kind"].text();
  if (spelt != "rule" && spelt != "common") read.kind = part["kind"].parsed(kindNamed);
  read.players = part["players"].integer(kFewestPlayers, kMostPlayersShown);
  if (spelt == "rule") part["rule"].parsed([&](const std::string& text) { read.setRule(text); });
  if (spelt == "common") read.common = part["table"].parsed(tableFromDigits);
  if (!exists(read.kind, read.players))
    part.refuse("the algebraic strategy exists only for 3 or 4 players");
  if (const auto seed = part.find("seed")) read.seed = seed->count();
  if (const auto edits = part.find("edits")) {
    for (const auto& edit : edits->members()) {
      edit.second.parsed([&](const std::string& digits) {
        const auto player = parseWholeNumber(edit.first, "the player", 1, read.players);
        read.edits[static_cast<int>(player) - 1] = tableFromDigits(digits);
      });
    }
  }
  return read;
}

}  // namespace triptych
