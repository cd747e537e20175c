#include "core/pages/three_player/states/game_state.h"

#include <nlohmann/json.hpp>

namespace triptych {

using namespace three_player;

std::vector<State> GameState::history() const {
  std::vector<State> states{start};
  for (const Player winner : winners) states.push_back(states.back().after(winner));
  return states;
}

void GameState::playAfter(int round, std::optional<Player> winner) {
  if (round >= kMostRounds) throw InputError("a game by hand has at most 10,000 rounds");
  winners.resize(round);
  winners.push_back(
      winner.value_or(winnerByCoin(simulation.seed, number, round, history().back())));
}

void GameState::finishAfter(int round) {
  winners.resize(round);
  while (!history().back().isOver()) playAfter(round++);
}

void GameState::newGame() {
  winners.clear();
  ++number;
}

Json GameState::toJson() const {
  Json list = Json::array();
  for (const Player winner : winners) list.push_back(three_player::number(winner));
  return {{"game", {{"winners", list}, {"number", number}, {"start", toText(start)}}},
          {"repeats", repeats},
          {"simulation", simulation.toJson()}};
}

GameState GameState::read(const Field& state) {
  const Field game = state["game"];
  GameState read{{},
                 game["number"].count(),
                 SimulationState::read(state["simulation"]),
                 game["start"].parsed(parseState),
                 state["repeats"].integer(1, kMostRepeats)};
  if (read.start.isOver()) game["start"].refuse("that game is already over");
  State now = read.start;
  for (const Field& entry : game["winners"].items(kMostRounds)) {
    const Player winner = kPlayers[entry.integer(1, 3) - 1];
    if (now.isOver()) entry.refuse("the game is already over");
    if (winner == now.waiting) entry.refuse("that player is not in the ring");
    read.winners.push_back(winner);
    now = now.after(winner);
  }
  return read;
}

}  // namespace triptych
