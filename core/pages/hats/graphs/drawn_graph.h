#pragma once

#include "core/common/json.h"
#include "core/common/random.h"
#include "core/hats/visibility_graph.h"

namespace triptych {

/// Where a player stands, in the units of the figure.
struct Standpoint {
  double x = 0;
  double y = 0;
};

/// A visibility graph as it is drawn, with hats to try on it.
struct DrawnGraph {
  static constexpr int kMostPlayers = 12;
  static constexpr int kMostColours = 99;
  static constexpr int kUsualSeconds = 60;
  static constexpr int kMostSeconds = 86'400;
  /// The corners of the floor, on which players may stand.
  static constexpr Standpoint kTopLeft{50, 56};
  static constexpr Standpoint kBottomRight{490, 426};

  hats::VisibilityGraph graph;
  std::vector<Standpoint> places;
  hats::Assignment hats;
  Seed deals = 0;
  /// How long the search may take in all. Stop sets it to 0.
  int seconds = kUsualSeconds;

  /// From the spellings of `hats::parseGraph`. Without places, the players stand in a circle.
  static DrawnGraph of(std::string_view edges, std::vector<int> colours,
                       std::vector<Standpoint> places = {});

  /// Without a place, in the emptiest one. Throws an InputError if there are too many.
  void addPlayer(std::optional<Standpoint> place);
  void removePlayer(int player);
  void move(int player, Standpoint place);
  void setColours(int player, int count);
  /// Lets `seer` see `seen`, and with `mutual` the reverse too. If that is so already, parts them.
  void toggleEdge(int seen, int seer, bool mutual);
  void deal();

  /// As a page's state, with the one part "graph".
  Json toJson() const;
  static DrawnGraph read(const Field& state);
};

}  // namespace triptych
