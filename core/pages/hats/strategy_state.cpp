#include "core/pages/hats/strategy_state.h"

#include <nlohmann/json.hpp>

#include "core/common/text.h"
#include "core/hats/strategy_file.h"

namespace triptych {

using namespace hats;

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
  Strategy made = makeStrategy(kind, players, seed);
  for (const auto& [seat, table] : edits) made.table({seat}) = table;
  return made;
}

void StrategyState::choose(Kind chosen) {
  if (chosen == Kind::Random && kind == Kind::Random) ++seed;
  if (!exists(chosen, players)) players = 4;
  kind = chosen;
  edits.clear();
}

void StrategyState::resize(int count) {
  players = count;
  if (!exists(kind, players)) kind = Kind::Best;
  edits.erase(edits.lower_bound(players), edits.end());
}

void StrategyState::setTable(Player player, const Table& table) {
  edits[player.index] = table;
  if (table == makeStrategy(kind, players, seed).table(player)) edits.erase(player.index);
}

Json StrategyState::toJson() const {
  Json part{{"kind", name(kind)}, {"players", players}};
  if (seed != 1) part["seed"] = seed;
  for (const auto& [seat, table] : edits) part["edits"][std::to_string(seat + 1)] = toDigits(table);
  return {{"strategy", part}};
}

StrategyState StrategyState::read(const Field& state) {
  const Field part = state["strategy"];
  StrategyState read;
  read.kind = part["kind"].parsed(kindNamed);
  read.players = part["players"].integer(kFewestPlayers, kMostPlayersShown);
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
