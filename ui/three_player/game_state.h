#pragma once

#include <vector>

#include "core/three_player/simulation.h"
#include "ui/kit/json.h"

namespace triptych::ui {

/// How many games of which seed are to be simulated.
struct SimulationState {
  Seed seed = 1;
  /// Nothing means without end.
  std::optional<std::uint64_t> games = 1000;

  Json toJson() const;
  static SimulationState read(const Field& part);
};

/// One game played by hand, beside the simulation of many.
struct GameState {
  static constexpr int kMostRounds = 10'000;

  std::vector<three_player::Player> winners;
  /// Which of the seed's games supplies the coins.
  std::uint64_t number = 0;
  SimulationState simulation;

  /// The start, and the state after each round.
  std::vector<three_player::State> history() const;
  /// Forgets any rounds after the first `round`, and plays another. Without a winner, by coin.
  void playAfter(int round, std::optional<three_player::Player> winner = std::nullopt);
  /// By coin, from that round to the end.
  void finishAfter(int round);
  void newGame();

  /// As a page's state, with the parts "game" and "simulation".
  Json toJson() const;
  static GameState read(const Field& state);
};

}  // namespace triptych::ui
