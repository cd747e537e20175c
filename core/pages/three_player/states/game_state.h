#pragma once

#include <vector>

#include "core/common/json.h"
#include "core/pages/three_player/simulation_run.h"
#include "core/three_player/simulation.h"

namespace triptych {

/// One game played by hand, beside the simulation of many.
struct GameState {
  static constexpr int kMostRounds = 10'000;
  static constexpr int kMostRepeats = 2000;

  std::vector<three_player::Player> winners;
  /// Which of the seed's games supplies the coins.
  std::uint64_t number = 0;
  SimulationState simulation;
  three_player::State start;
  /// How often the paper's experiment is repeated.
  int repeats = 200;

  /// The start, and the state after each round.
  std::vector<three_player::State> history() const;
  /// Forgets any rounds after the first `round`, and plays another. Without a winner, by coin.
  void playAfter(int round, std::optional<three_player::Player> winner = std::nullopt);
  /// By coin, from that round to the end.
  void finishAfter(int round);
  void newGame();

  /// As a page's state, with the parts "game", "simulation" and "repeats".
  Json toJson() const;
  static GameState read(const Field& state);
};

}  // namespace triptych
