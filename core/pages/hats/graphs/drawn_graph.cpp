#include "core/pages/hats/graphs/drawn_graph.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>
#include <utility>

#include "core/common/random.h"

namespace triptych {

using namespace hats;

namespace {

// Clockwise from the top, round the middle of the floor.
Standpoint onCircle(double turns, double radius) {
  const double angle = 2 * std::numbers::pi * turns;
  return {
      std::midpoint(DrawnGraph::kTopLeft.x, DrawnGraph::kBottomRight.x) + radius * std::sin(angle),
      std::midpoint(DrawnGraph::kTopLeft.y, DrawnGraph::kBottomRight.y) - radius * std::cos(angle)};
}

}  // namespace

DrawnGraph DrawnGraph::of(std::string_view edges, std::vector<int> colours,
                          std::vector<Standpoint> places) {
  DrawnGraph drawn{parseGraph(edges, std::move(colours)), std::move(places), {}};
  const int players = drawn.graph.players();
  drawn.hats.resize(players);
  for (int player = static_cast<int>(drawn.places.size()); player < players; ++player) {
    drawn.places.emplace_back();
    drawn.move(player, onCircle((player - (players % 2 == 0 ? 0.5 : 0)) / players, 180));
  }
  return drawn;
}

void DrawnGraph::addPlayer(std::optional<Standpoint> place) {
  if (graph.players() == kMostPlayers)
    throw InputError("a drawn graph has at most " + std::to_string(kMostPlayers) + " players");
  const auto room = [&](Standpoint spot) {
    double least = kBottomRight.x - kTopLeft.x;
    for (const Standpoint other : places)
      least = std::min(least, std::hypot(spot.x - other.x, spot.y - other.y));
    return least;
  };
  Standpoint emptiest = onCircle(0, 0);
  for (int k = 0; k < 24; ++k)
    if (const Standpoint spot = onCircle(k / 24.0, 185); room(spot) > room(emptiest))
      emptiest = spot;
  places.emplace_back();
  move(graph.players(), place.value_or(emptiest));
  graph.colours.push_back(3);
  graph.sees.emplace_back();
  hats.push_back(0);
}

void DrawnGraph::removePlayer(int player) {
  if (graph.players() == 1) throw InputError("a game needs at least one player");
  graph.colours.erase(graph.colours.begin() + player);
  graph.sees.erase(graph.sees.begin() + player);
  hats.erase(hats.begin() + player);
  places.erase(places.begin() + player);
  for (std::set<int>& seen : graph.sees) {
    for (const int other : std::exchange(seen, {}))
      if (other != player) seen.insert(other > player ? other - 1 : other);
  }
}

void DrawnGraph::move(int player, Standpoint place) {
  places[player] = {std::round(std::clamp(place.x, kTopLeft.x, kBottomRight.x)),
                    std::round(std::clamp(place.y, kTopLeft.y, kBottomRight.y))};
}

void DrawnGraph::setColours(int player, int count) {
  graph.colours[player] = count;
  hats[player] = std::min(hats[player], count - 1);
}

void DrawnGraph::toggleEdge(int seen, int seer, bool mutual) {
  const bool already = graph.sees[seer].contains(seen) && graph.sees[seen].contains(seer) == mutual;
  graph.sees[seer].erase(seen);
  graph.sees[seen].erase(seer);
  if (already) return;
  graph.sees[seer].insert(seen);
  if (mutual) graph.sees[seen].insert(seer);
}

void DrawnGraph::deal() {
  const RandomSequence random(++deals);
  for (int player = 0; player < graph.players(); ++player)
    hats[player] = random.below(graph.colours[player], player);
}

Json DrawnGraph::toJson() const {
  Json players = Json::array();
  for (int player = 0; player < graph.players(); ++player)
    players.push_back({{"x", std::lround(places[player].x)},
                       {"y", std::lround(places[player].y)},
                       {"colours", graph.colours[player]},
                       {"hat", hats[player] + 1}});
  return {{"graph",
           {{"players", players},
            {"edges", formatEdges(graph)},
            {"deals", deals},
            {"seconds", seconds}}}};
}

DrawnGraph DrawnGraph::read(const Field& state) {
  const Field part = state["graph"];
  DrawnGraph read{{}, {}, {}, part["deals"].count(), part["seconds"].integer(0, kMostSeconds)};
  std::vector<int> colours;
  const auto within = [](const Field& field, double least, double most) -> double {
    return field.integer(static_cast<int>(least), static_cast<int>(most));
  };
  for (const Field& player : part["players"].items(kMostPlayers)) {
    read.places.push_back({within(player["x"], kTopLeft.x, kBottomRight.x),
                           within(player["y"], kTopLeft.y, kBottomRight.y)});
    colours.push_back(player["colours"].integer(1, kMostColours));
    read.hats.push_back(player["hat"].integer(1, colours.back()) - 1);
  }
  if (colours.empty()) part["players"].refuse("must have at least one player");
  read.graph =
      part["edges"].parsed([&](const std::string& edges) { return parseGraph(edges, colours); });
  return read;
}

}  // namespace triptych
